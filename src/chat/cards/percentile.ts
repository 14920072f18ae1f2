import { hiddenFor, reveal } from "../../actions/hidden-modifiers.ts";
import type { CardSystems } from "../../data/card-data.ts";
import { t } from "../../foundry/i18n.ts";
import { setting } from "../../foundry/settings.ts";
import { numberToBeat, reversed } from "../../rules/learning.ts";
import { judge } from "../../rules/percentile.ts";
import { twoDigits } from "../../ui/wording.ts";
import { answerTo, type ChatCard } from "../../world/cards.ts";
import type { Face } from "../card-element.ts";
import { claimControls, claimView } from "../parts/entry-status.ts";
import { hiddenControls, hiddenRow } from "../parts/hidden-modifiers.ts";
import { bandOf, seesNumbers, wordOutcome } from "../parts/result-banner.ts";

function wordLesson({ lesson, die, natural, npc }: CardSystems["percentile"]): string {
  if (lesson === "off" && npc) return "";
  return t(`LOK.Lesson.${lesson}`, {
    die: twoDigits(die),
    reversed: twoDigits(reversed(die)),
    bar: numberToBeat(natural),
  });
}

/** What the GM alone knows of a roll; blank for everyone else, and when nothing is hidden. */
export function wordTruth(card: ChatCard<"percentile">): string {
  const hidden = hiddenFor(card);
  if (!hidden.length) return "";
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, [...modifiers, ...hidden]);
  return t("LOK.Card.Truth", { outcome: wordOutcome(outcome), target: outcome.target });
}

function view(card: ChatCard<"percentile">): object {
  const { system, blind, id } = card;
  const band = { ...bandOf(system), note: system.note };
  if (!seesNumbers(system)) return band;
  const first = answerTo(system.request, system.actor);
  return {
    ...band,
    apparent: setting("apparentMargins"),
    lesson: wordLesson(system),
    repeated: first !== undefined && first.id !== id,
    claim: claimView(system, { gmApplies: blind, remembered: system }),
    gm: game.user.isGM && { ...hiddenRow(id, hiddenFor(card)), truth: wordTruth(card) },
  };
}

export function percentileFace(card: ChatCard<"percentile">): Face {
  return {
    template: "cards/percentile",
    view: () => view(card),
    controls: { ...claimControls([card.system]), ...hiddenControls(card.id), reveal: () => reveal(card) },
  };
}

export function revealFace({ system }: ChatCard<"reveal">): Face {
  return { template: "cards/reveal", view: () => bandOf(system, system.hidden), controls: {} };
}
