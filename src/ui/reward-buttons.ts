import { t } from "../foundry/i18n.ts";
import { reasonAgainst } from "../foundry/refusal.ts";
import type { OpenReward } from "../ledger/totals.ts";
import { asPercentageSkill, type Reward, rewardOf, REWARDS } from "../rules/learning.ts";
import { skillWithId } from "../world/skills.ts";
import { type Control, idOf } from "./handlers.ts";
import type { Button } from "./templates.ts";

/** A button for each of the three rewards. `gone` is why none can be taken, if the skill or actor is missing. */
export function rewardButtons(
  actor: Actor.Implementation | undefined,
  offer: OpenReward,
  gone = "",
): Button<"choose">[] {
  const skill = skillWithId(actor, offer.item);
  const natural = skill?.system.natural ?? 0;
  const labels: Record<Reward, string> = {
    level: skill ? t("LOK.Reward.Level", { level: natural + 1 }) : t("LOK.Reward.PlainLevel"),
    esp: t("LOK.Reward.Esp"),
    special: offer.special || t("LOK.Reward.Special"),
  };
  return REWARDS.map((value) => ({
    click: "choose",
    id: offer.id,
    value,
    label: labels[value],
    locked: gone || (skill ? reasonAgainst(rewardOf(value, offer, asPercentageSkill(skill.system.asSkill))) : ""),
  }));
}

/** Only the rewards that this offer holds, for the card and the sheet, where there is little room. */
export function offeredButtons(
  actor: Actor.Implementation | undefined,
  offer: OpenReward,
  gone?: string,
): Button<"choose">[] {
  return rewardButtons(actor, offer, gone).filter(
    ({ value }) => value === "level" || offer[value as "esp" | "special"],
  );
}

export function chooseClicked(actor: Actor.Implementation, button: Control): Promise<void> {
  return actor.chooseReward(idOf(button), button.value as Reward);
}
