import { answer } from "../../actions/requests.ts";
import type { ActorReference } from "../../data/card-data.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { judge } from "../../rules/percentile.ts";
import { readCountField } from "../../ui/fields.ts";
import { type Control, idOf } from "../../ui/handlers.ts";
import { describeModifiers } from "../../ui/wording.ts";
import { actorAt, playersOf } from "../../world/actors.ts";
import { answerTo, type ChatCard } from "../../world/cards.ts";
import { isHiddenFromPlayers } from "../../world/combatants.ts";
import type { CardView } from "../card-element.ts";
import { hiddenModifierHandlers, hiddenModifiersView } from "../parts/hidden-modifiers.ts";
import { describeOutcome, seesNumbers } from "../parts/result-banner.ts";
import { describeTruth } from "./percentile.ts";

function resultOf(card: ChatCard<"percentile">): object {
  if (!card.isContentVisible) return { status: t("LOK.Request.Rolled") };
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, modifiers);
  return {
    verdict: outcome.verdict,
    result: describeOutcome(outcome, seesNumbers(card.system)),
    truth: describeTruth(card),
  };
}

function stateOf({ id, system }: ChatCard<"request">, { actor: uuid }: ActorReference): object {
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
function isShown({ actor: uuid }: ActorReference): boolean {
  const actor = actorAt(uuid);
  return actor ? actor.isOwner || !isHiddenFromPlayers(actor) : game.user.isGM;
}

function view(card: ChatCard<"request">): object {
  const { skill, level, modifiers, learning, mode, note, rows } = card.system;
  return {
    title: level === null ? t("LOK.Request.Title", { skill }) : t("LOK.Request.Against", { level }),
    note,
    modifiers: describeModifiers(modifiers),
    tags: [mode === "public" ? "" : t(`LOK.Request.Mode.${mode}`), learning ? "" : t("LOK.Roll.TeachesNothing")]
      .filter(Boolean)
      .join(" · "),
    apparent: setting("apparentMargins"),
    rows: rows.filter(isShown).map((row) => ({ ...row, ...stateOf(card, row) })),
    gm: game.user.isGM && hiddenModifiersView(card.id),
  };
}

export function requestCard(card: ChatCard<"request">): CardView {
  const roll = (control: Control, unlearned?: number): Promise<unknown> => {
    const actor = actorAt(idOf(control));
    if (!actor) throw new Refusal("LOK.Refusal.ActorGone");
    return answer(card, actor, unlearned);
  };
  return {
    template: "cards/request",
    view: () => view(card),
    handlers: {
      ...hiddenModifierHandlers(card.id),
      answer: (button) => roll(button),
      unlearned: (form) => roll(form, readCountField(form.querySelector("input") as Control)),
    },
  };
}
