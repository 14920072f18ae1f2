// What this browser has still to do, in a client setting so that it outlives a reload.
import type { NewEntry } from "../ledger/entry.ts";
import { changeSetting, setting } from "./settings.ts";

/** One browser keeps one list for every world and user. */
function keeper(): string {
  return `${game.world.id} ${game.user.id}`;
}

/** This user's part of one list. An item replaces any with its id. */
export class KeptList<Item> {
  constructor(
    private readonly key: "dueChecks" | "untestedSpends" | "unsaved",
    private readonly idOf: (item: Item) => string,
  ) {}

  list(): Item[] {
    return setting(this.key).filter((item) => item.keeper === keeper()) as Item[];
  }

  get(id: string): Item | undefined {
    return this.list().find((item) => this.idOf(item) === id);
  }

  keep(...items: Item[]): void {
    this.#change(items.map(this.idOf), items);
  }

  drop(...ids: string[]): void {
    this.#change(ids, []);
  }

  /** A client setting is stored before `set` returns. */
  #change(ids: readonly string[], items: readonly Item[]): void {
    if (!ids.length) return;
    const others = setting(this.key).filter(
      (item) => item.keeper !== keeper() || !ids.includes(this.idOf(item as Item)),
    );
    const added = items.map((item) => ({ ...item, keeper: keeper() }));
    void changeSetting(this.key, [...others, ...added]);
  }
}

/** A write that the server did not take. Sending it again is always safe, even if it did arrive. */
export interface Unsaved {
  id: string;
  /** What was saved and what was not. */
  message: string;
  /** The user's own text, for them to copy. */
  typed?: string;
  /** A card's data; or else the changes to a document, or the entry for an actor, by its UUID. `over` stands for the text that the changes were to replace. */
  write:
    { card: { _id: string } } | { uuid: string; changes: object; over: string } | { uuid: string; entry: NewEntry };
}

/** What the Not saved window lists, so that nobody has to roll, pay or type it a second time. */
export const unsaved = new KeptList<Unsaved>("unsaved", ({ id }) => id);
