// Round checks that this browser has still to save. A deleted combat's marks go with it, so nobody else could.
import { changeSetting, setting } from "../../foundry/settings.ts";
import type { RoundCheck } from "../../ledger/round-check.ts";

/** After this many failures a check is given up, since a module may be refusing it for good. */
const MAX_FAILURES = 3;

/** One browser keeps one list for every world and user. */
function keeper(): string {
  return `${game.world.id} ${game.user.id}`;
}

export function dueChecks(): RoundCheck[] {
  return setting("dueChecks").filter((due) => due.keeper === keeper());
}

/** Replaces what is remembered of the checks in `forgotten` with those in `kept`. */
export function changeDueChecks(forgotten: readonly RoundCheck[], kept: readonly RoundCheck[] = []): Promise<void> {
  const ids = new Set(forgotten.map(({ entry }) => entry.id));
  const others = setting("dueChecks").filter((due) => due.keeper !== keeper() || !ids.has(due.entry.id));
  const added = kept
    .filter(({ failures = 0 }) => failures < MAX_FAILURES)
    .map((check) => ({ ...check, keeper: keeper() }));
  return changeSetting("dueChecks", [...others, ...added]);
}
