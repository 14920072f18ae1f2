import { answer } from "../../actions/requests.ts";
import type { Subject } from "../../data/card-data.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { judge } from "../../rules/percentile.ts";
import { countIn } from "../../ui/fields.ts";
import { type Control, idOf } from "../../ui/handlers.ts";
import { wordModifiers } from "../../ui/wording.ts";
import { actorAt, playersOf } from "../../world/actors.ts";
import { answerTo, type ChatCard } from "../../world/cards.ts";
import { isLurking } from "../../world/combatants.ts";
import type { Face } from "../card-element.ts";
import { hiddenControls, hiddenRow } from "../parts/hidden-modifiers.ts";
import { seesNumbers, wordOutcome } from "../parts/result-banner.ts";
import { wordTruth } from "./percentile.ts";

function resultOf(card: ChatCard<"percentile">): object {
  if (!card.isContentVisible) return { status: t("LOK.Request.Rolled") };
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, modifiers);
  return { verdict: outcome.verdict, result: wordOutcome(outcome, seesNumbers(card.system)), truth: wordTruth(card) };
}

function stateOf({ id, system }: ChatCard<"request">, { actor: uuid }: Subject): object {
  const rolled = answerTo(id, uuid);
  if (rolled) return resultOf(rolled);
  const actor = actorAt(uuid);
  if (!actor) return { status: t("LOK.Request.Gone") };
  const mayKnow = actor.type === "character" || actor.isOwner;
  if (mayKnow && system.key && actor.skill(system.key)?.type !== "skill") {
    return { status: t("LOK.Request.Lacks"), unlearned: game.user.isGM };
  }
  const players = playersOf(actor);
  const away = players.length > 0 && !players.some(({ active }) => active);
  if (!actor.isOwner) return { status: t(away ? "LOK.Request.Away" : "LOK.Request.Waiting") };
  const label = t(game.user.isGM && players.length ? "LOK.Request.RollFor" : "LOK.Roll.Roll");
  return {
    status: away ? t("LOK.Request.Away") : "",
    button: { click: "answer", id: uuid, label, primary: !game.user.isGM },
  };
}

/** A hidden combatant's row is for its owners alone, and a deleted actor may have been one. */
function isShown({ actor: uuid }: Subject): boolean {
  const actor = actorAt(uuid);
  return actor ? actor.isOwner || !isLurking(actor) : game.user.isGM;
}

function view(card: ChatCard<"request">): object {
  const { skill, level, modifiers, learning, mode, note, rows } = card.system;
  return {
    title: level === null ? t("LOK.Request.Title", { skill }) : t("LOK.Request.Against", { level }),
    note,
    modifiers: wordModifiers(modifiers),
    tags: [mode === "public" ? "" : t(`LOK.Request.Mode.${mode}`), learning ? "" : t("LOK.Roll.TeachesNothing")]
      .filter(Boolean)
      .join(" · "),
    apparent: setting("apparentMargins"),
    rows: rows.filter(isShown).map((row) => ({ ...row, ...stateOf(card, row) })),
    gm: game.user.isGM && hiddenRow(card.id),
  };
}

export function requestFace(card: ChatCard<"request">): Face {
  const roll = (control: Control, unlearned?: number): Promise<unknown> => {
    const actor = actorAt(idOf(control));
    if (!actor) throw new Refusal("LOK.Refusal.ActorGone");
    return answer(card, actor, unlearned);
  };
  return {
    template: "cards/request",
    view: () => view(card),
    controls: {
      ...hiddenControls(card.id),
      answer: (button) => roll(button),
      unlearned: (form) => roll(form, countIn(form.querySelector("input") as Control)),
    },
  };
}
