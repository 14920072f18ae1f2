export type Data = Record<string, unknown>;

/** Stands for "remove this key" in an update, and survives the trip as JSON. */
export class ForcedDeletion {
  toJSON(): Data {
    return { operator$: "delete" };
  }
}

export function isDeletion(value: unknown): boolean {
  return value instanceof ForcedDeletion || (isPlain(value) && value.operator$ === "delete");
}

/** Also true of an object made in another frame. */
export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Class instances are passed through, not copied, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isPlain(value)) return value;
  const copy: Data = {};
  for (const key of Object.keys(value)) copy[key] = deepClone(value[key]);
  return copy as T;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !(key in value)) return undefined;
    value = (value as Data)[key];
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): void {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return;
  const last = keys.pop() as string;
  let holder = object as Data;
  for (const key of keys) holder = (holder[key] ??= {}) as Data;
  holder[last] = value;
}

/** Expands dotted keys at every depth. A UUID contains dots, so it can never be used as a key. */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [key, inner] of Object.entries(value)) {
    if (/(^|\.)(-=|==)/.test(key)) throw new Error(`The update key "${key}" is deprecated in v14.`);
    setProperty(expanded, key, expandObject(inner));
  }
  return expanded as T;
}

/** Objects merge key by key; anything else, an array included, is replaced whole. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key === "__proto__") continue;
    const current = target[key];
    if (isDeletion(value)) delete target[key];
    else if (isPlain(value)) target[key] = merge(isPlain(current) ? current : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

/** The part of `changes` that `current` does not already hold. */
export function difference(current: Data, changes: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const held = current[key];
    if (isDeletion(value)) {
      if (key in current) result[key] = value;
    } else if (isPlain(value) && isPlain(held)) {
      const inner = difference(held, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (value !== undefined && JSON.stringify(value) !== JSON.stringify(held)) {
      result[key] = value;
    }
  }
  return result;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}
