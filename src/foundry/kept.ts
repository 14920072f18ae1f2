// What this browser has still to do, in a client setting so that it outlives a reload.
import { changeSetting, type KeptItems, setting } from "./settings.ts";

/** One browser keeps one list for every world and user. */
function keeper(): string {
  return `${game.world.id} ${game.user.id}`;
}

/** This user's part of one list. An item replaces any with its id. */
export class KeptList<Key extends keyof KeptItems> {
  constructor(
    private readonly key: Key,
    private readonly idOf: (item: KeptItems[Key]) => string,
  ) {}

  get #all(): (KeptItems[Key] & { keeper: string })[] {
    return setting(this.key) as (KeptItems[Key] & { keeper: string })[];
  }

  list(): KeptItems[Key][] {
    return this.#all.filter((item) => item.keeper === keeper());
  }

  get(id: string): KeptItems[Key] | undefined {
    return this.list().find((item) => this.idOf(item) === id);
  }

  keep(...items: KeptItems[Key][]): void {
    this.#change(items.map(this.idOf), items);
  }

  drop(...ids: string[]): void {
    this.#change(ids, []);
  }

  /** A client setting is stored before `set` returns. */
  #change(ids: readonly string[], items: readonly KeptItems[Key][]): void {
    if (!ids.length) return;
    const others = this.#all.filter((item) => item.keeper !== keeper() || !ids.includes(this.idOf(item)));
    const added = items.map((item) => ({ ...item, keeper: keeper() }));
    void changeSetting(this.key, [...others, ...added] as never);
  }
}

/** What the Not saved window lists, so that nobody has to roll, pay or type it a second time. */
export const unsaved = new KeptList("unsaved", ({ id }) => id);
