import { hiddenModifiersOf, reveal } from "../../actions/hidden-modifiers.ts";
import type { CardSystems } from "../../data/card-data.ts";
import { t } from "../../foundry/i18n.ts";
import { setting } from "../../foundry/settings.ts";
import { numberToBeat, reversed } from "../../rules/learning.ts";
import { judge } from "../../rules/percentile.ts";
import { twoDigits } from "../../ui/wording.ts";
import { answerTo, type ChatCard } from "../../world/cards.ts";
import type { CardView } from "../card-element.ts";
import { entryHandlers, entryStatus } from "../parts/entry-status.ts";
import { hiddenModifierHandlers, hiddenModifiersView } from "../parts/hidden-modifiers.ts";
import { describeOutcome, resultBanner, seesNumbers } from "../parts/result-banner.ts";

function describeLesson({ lesson, die, natural, npc }: CardSystems["percentile"]): string {
  if (lesson === "off" && npc) return "";
  return t(`LOK.Lesson.${lesson}`, {
    die: twoDigits(die),
    reversed: twoDigits(reversed(die)),
    bar: numberToBeat(natural),
  });
}

/** What the GM alone knows of a roll; blank for everyone else, and when nothing is hidden. */
export function describeTruth(card: ChatCard<"percentile">): string {
  const hidden = hiddenModifiersOf(card);
  if (!hidden.length) return "";
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, [...modifiers, ...hidden]);
  return t("LOK.Card.Truth", { outcome: describeOutcome(outcome), target: outcome.target });
}

function view(card: ChatCard<"percentile">): object {
  const { system, blind, id } = card;
  const band = { ...resultBanner(system), note: system.note };
  if (!seesNumbers(system)) return band;
  const first = answerTo(system.request, system.actor);
  return {
    ...band,
    apparent: setting("apparentMargins"),
    lesson: describeLesson(system),
    repeated: first !== undefined && first.id !== id,
    claim: entryStatus(system, { gmApplies: blind, remembered: system }),
    gm: game.user.isGM && { ...hiddenModifiersView(id, hiddenModifiersOf(card)), truth: describeTruth(card) },
  };
}

export function percentileCard(card: ChatCard<"percentile">): CardView {
  return {
    template: "cards/percentile",
    view: () => view(card),
    handlers: { ...entryHandlers([card.system]), ...hiddenModifierHandlers(card.id), reveal: () => reveal(card) },
  };
}

export function revealCard({ system }: ChatCard<"reveal">): CardView {
  return { template: "cards/reveal", view: () => resultBanner(system, system.hidden), handlers: {} };
}
