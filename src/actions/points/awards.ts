import { t } from "../../foundry/i18n.ts";
import { Refusal, requireGM } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { awardEntryId } from "../../ledger/entry-ids.ts";
import type { NewEntry } from "../../ledger/entry.ts";
import { isPool, type Pool } from "../../rules/changes.ts";
import { audienceOfList } from "../../world/audiences.ts";
import { mentionOf } from "../../world/naming.ts";
import { checkedAmount, checkedText } from "../arguments.ts";
import { entryWrite, postCardWith } from "../post-card.ts";
import { writeEntry, withActor } from "../write-ledger.ts";

/** The setting that holds each preset's ESP. */
export const AWARD_PRESETS = { deed: "awardDeed", session: "awardSession", downtime: "awardDowntime" } as const;
export type Preset = keyof typeof AWARD_PRESETS;

function awardOf(id: string, pool: Pool, amount: number, note: string): NewEntry {
  requireGM();
  if (!isPool(pool)) throw new Refusal("LOK.Refusal.BadPool", { pool });
  const by = checkedAmount(amount);
  return { id: awardEntryId(id), cause: "award", note: checkedText(note), changes: [{ type: pool, by }] };
}

export function award(actor: Actor.Implementation, pool: Pool, amount: number, note: string): Promise<void> {
  return withActor(actor, (_current, ledger) => ledger.add(awardOf(foundry.utils.randomID(), pool, amount, note)));
}

/** Gives the same amount to each actor, with one card, in one round trip. */
export async function awardAll(
  actors: readonly Actor.Implementation[],
  pool: Pool,
  amount: number,
  note: string,
): Promise<void> {
  const id = foundry.utils.randomID();
  const entry = awardOf(id, pool, amount, note);
  if (!actors.length) throw new Refusal("LOK.Refusal.Nobody");
  const rows = actors.map((actor) => ({ ...mentionOf(actor), entry }));
  const writes = actors.map((actor) => entryWrite(actor, entry, writeEntry(actor, entry)));
  await postCardWith(writes, "award", { rows }, { id, audience: audienceOfList(rows) });
}

export function awardPreset(
  actors: readonly Actor.Implementation[],
  preset: Preset,
  times: number,
  note: string,
): Promise<void> {
  const name = t(`LOK.Award.Preset.${preset}`);
  const label = times > 1 ? t("LOK.Award.Times", { name, count: times }) : name;
  return awardAll(actors, "esp", setting(AWARD_PRESETS[preset]) * times, note || label);
}
