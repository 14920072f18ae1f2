import { draftOf, type Handlers, idOf } from "./handlers.ts";

export type Line<Field extends string> = Record<Field | "id", string>;

/** Lines of text fields in a window. One blank line always waits at the end, so there is no limit and no Add button. */
export class Lines<Field extends string> {
  all: Line<Field>[];
  readonly handlers: Handlers<"line" | "remove"> = {
    line: (field) =>
      this.#change(this.all.map((line) => (line.id === idOf(field) ? { ...line, ...draftOf(field) } : line))),
    remove: (button) => this.remove(idOf(button)),
  };

  constructor(
    private readonly app: { render(): Promise<unknown> },
    private readonly blank: Record<Field, string>,
    first: Record<NoInfer<Field>, string>[] = [],
  ) {
    this.all = [...first, blank].map(withId);
  }

  /** Those with any text in them. */
  get filled(): Line<Field>[] {
    return this.all.filter((line) => Object.keys(this.blank).some((name) => line[name as Field].trim()));
  }

  add(fields: Record<Field, string>): Promise<unknown> {
    return this.#change(this.all.toSpliced(-1, 0, withId(fields)));
  }

  remove(id: string): Promise<unknown> {
    return this.#change(this.all.filter((line) => line.id !== id));
  }

  #change(lines: Line<Field>[]): Promise<unknown> {
    this.all = lines;
    if (this.filled.at(-1) === lines.at(-1)) lines.push(withId(this.blank));
    return this.app.render();
  }
}

function withId<Fields>(fields: Fields): Fields & { id: string } {
  return { ...fields, id: foundry.utils.randomID() };
}
