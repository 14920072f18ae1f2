import { t } from "../../foundry/i18n.ts";
import { Refusal, requireGM } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { isPool, type Pool } from "../../rules/changes.ts";
import { checkedAmount, checkedText } from "../arguments.ts";
import { type Plan, postBatch, writePlan } from "../batch.ts";

/** The setting that holds each preset's ESP. */
export const AWARD_PRESETS = { deed: "awardDeed", session: "awardSession", downtime: "awardDowntime" } as const;
export type Preset = keyof typeof AWARD_PRESETS;

function awardOf(pool: Pool, amount: number, note: string): Plan {
  requireGM();
  if (!isPool(pool)) throw new Refusal("LOK.Refusal.BadPool", { pool });
  const changes = [{ type: pool, by: checkedAmount(amount) }];
  return () => ({ cause: "award", note: checkedText(note), changes });
}

export function award(actor: Actor.Implementation, pool: Pool, amount: number, note: string): Promise<void> {
  return writePlan(actor, () => awardOf(pool, amount, note));
}

export async function awardAll(
  actors: readonly Actor.Implementation[],
  pool: Pool,
  amount: number,
  note: string,
): Promise<void> {
  await postBatch(actors, awardOf(pool, amount, note));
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
