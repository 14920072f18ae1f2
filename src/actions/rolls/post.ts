import { t } from "../../foundry/i18n.ts";
import type { Write } from "../../foundry/writes.ts";
import type { NewEntry } from "../../ledger/entry.ts";
import { ATTRIBUTE_PREFIX } from "../../rules/attributes.ts";
import { learnsByUse } from "../../world/actors.ts";
import type { ChatCard } from "../../world/cards.ts";
import { awaitsCombat } from "../../world/combatants.ts";
import { referenceTo, strikerOf } from "../../world/naming.ts";
import { postCardWith } from "../post-card.ts";
import type { RollContext } from "./configure.ts";
import type { Evaluated } from "./evaluate.ts";

export type RollCard = ChatCard<"percentile"> | ChatCard<"combat"> | ChatCard<"use">;

/** Posts the card that shows a roll and the entry that it proposes, and waits for the writes that go with it. */
export function postRollCard(
  context: RollContext,
  evaluated: Evaluated,
  entry: NewEntry | null,
  writes: readonly Write[],
): Promise<RollCard> {
  const { actor, skill, attribute, effects, modifiers, note, request, strike, audience, cardId } = context;
  const options = { id: cardId, audience, speaker: actor, roll: evaluated.roll };
  const who = actor ? referenceTo(actor) : { actor: "", name: game.user.name };
  const skillName = skill?.name ?? attribute?.name ?? request?.system.skill ?? t("LOK.Roll.Unlearned");
  const beforeCombat = Boolean(actor && skill?.system.isCombatSkill && learnsByUse(actor) && awaitsCombat(actor));

  if (evaluated.type === "use") {
    const system = { ...who, beforeCombat, skill: skillName, description: skill?.system.description ?? "" };
    // There are no dice to keep from the user who acts, so the card is never blind.
    return postCardWith(writes, "use", system, { ...options, audience: { ...audience, blind: false } });
  }

  const { die, level } = evaluated;
  const facts = {
    ...who,
    npc: actor?.type === "npc",
    key: skill?.key ?? (attribute ? ATTRIBUTE_PREFIX + attribute.key : ""),
    skill: skillName,
    die,
    level,
    effects,
    modifiers,
    note,
    entry,
    beforeCombat,
  };
  if (evaluated.type === "combat") {
    const answered = strike ? { ...strikerOf(strike), total: strike.rolls[0]?.total ?? 0 } : null;
    return postCardWith(writes, "combat", { ...facts, use: skill?.system.stored.use ?? "", strike: answered }, options);
  }
  const natural = skill?.system.natural ?? attribute?.natural ?? level;
  return postCardWith(
    writes,
    "percentile",
    { ...facts, natural, lesson: evaluated.lesson, request: request?.id ?? "" },
    options,
  );
}
