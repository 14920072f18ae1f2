import { strict } from "../strict.ts";

/** Like a Map, except that iterating gives the values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }

  get(id: string | null | undefined, options: { strict?: boolean } = {}): T | undefined {
    const value = this.#entries.get(id ?? "");
    if (options.strict && !value) throw new Error(`The id "${id}" does not exist in this collection.`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => (value as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, value: T): void {
    this.#entries.set(id, value);
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<U>(transform: (value: T) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(fold: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
strict(Collection.prototype, "Collection");
