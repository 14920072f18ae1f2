import { t } from "../foundry/i18n.ts";
import { reasonAgainst } from "../foundry/refusal.ts";
import type { OpenReward } from "../ledger/totals.ts";
import { asPercentageSkill, type Reward, rewardOf, REWARDS } from "../rules/learning.ts";
import { skillWithId } from "../world/skills.ts";
import { type Control, idOf } from "./handlers.ts";
import type { Button } from "./templates.ts";

/** A button for each reward that an offer holds. `gone` is why none can be taken, if the skill or actor is missing. */
export function offeredButtons(
  actor: Actor.Implementation | undefined,
  offer: OpenReward,
  gone = "",
): Button<"choose">[] {
  const skill = skillWithId(actor, offer.item);
  return REWARDS.filter((reward) => reward === "level" || offer[reward]).map((value) => {
    const locked =
      gone || (skill ? reasonAgainst(rewardOf(value, offer, asPercentageSkill(skill.system.asSkill))) : "");
    const labels: Record<Reward, string> = {
      level:
        skill && !locked
          ? t("LOK.Reward.Level", { level: (skill.system.natural ?? 0) + 1 })
          : t("LOK.Reward.PlainLevel"),
      esp: t("LOK.Reward.Esp"),
      special: offer.special ?? "",
    };
    return { click: "choose", id: offer.id, value, label: labels[value], locked };
  });
}

export function chooseClicked(actor: Actor.Implementation, button: Control): Promise<void> {
  return actor.chooseReward(idOf(button), button.value as Reward);
}
