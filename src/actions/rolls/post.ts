import type { FightFacts } from "../../data/card-data.ts";
import { t } from "../../foundry/i18n.ts";
import type { Write } from "../../foundry/send.ts";
import type { NewEntry } from "../../ledger/entry.ts";
import { ATTRIBUTE_PREFIX } from "../../rules/attributes.ts";
import { learnsByUse } from "../../world/actors.ts";
import type { RollCard } from "../../world/cards.ts";
import { awaitsCombat, combatAround, roundKeyOf } from "../../world/combatants.ts";
import { resultOfStrike } from "../../world/defenses.ts";
import { mentionOf, strikerOf } from "../../world/naming.ts";
import { postCardWith } from "../post-card.ts";
import type { RollContext } from "./configure.ts";
import type { Evaluated } from "./evaluate.ts";

function fightFactsOf({ actor, skill, strike, targets, answerId }: RollContext): FightFacts {
  return {
    ...(actor ? mentionOf(actor) : { actor: "", name: game.user.name, hidden: false }),
    round: actor && skill?.system.isCombatSkill ? roundKeyOf(combatAround(actor)) : "",
    answer: answerId,
    use: skill?.system.stored.use ?? "",
    beforeCombat: Boolean(actor && skill?.system.isCombatSkill && learnsByUse(actor) && awaitsCombat(actor)),
    targets,
    strike: strike ? { ...strikerOf(strike), id: strike.id, ...resultOfStrike(strike) } : null,
  };
}

/** Posts the card that shows a roll and the entry that it proposes, and waits for the writes that go with it. */
export function postRollCard(
  context: RollContext,
  evaluated: Evaluated,
  entry: NewEntry | null,
  writes: readonly Write[],
): Promise<RollCard> {
  const { actor, skill, attribute, effects, modifiers, note, request, audience, cardId } = context;
  const options = { id: cardId, audience, speaker: actor, roll: evaluated.roll };
  const common = {
    ...fightFactsOf(context),
    key: skill?.key ?? (attribute ? ATTRIBUTE_PREFIX + attribute.key : ""),
    skill: skill?.name ?? attribute?.name ?? request?.system.skill ?? t("LOK.Roll.Unlearned"),
  };

  if (evaluated.type === "use") {
    const system = { ...common, description: skill?.system.description ?? "" };
    // There are no dice to keep from the user who acts, so the card is never blind.
    return postCardWith(writes, "use", system, { ...options, audience: { ...audience, blind: false } });
  }

  const { die, level } = evaluated;
  const facts = { ...common, npc: actor?.type === "npc", die, level, effects, modifiers, note, entry };
  if (evaluated.type === "combat") return postCardWith(writes, "combat", facts, options);
  const natural = skill?.system.natural ?? attribute?.natural ?? level;
  const secrecy = { openly: context.openly, stamped: request?.system.stamped ?? true };
  const system = { ...facts, ...secrecy, natural, lesson: evaluated.lesson, request: request?.id ?? "" };
  return postCardWith(writes, "percentile", system, options);
}
