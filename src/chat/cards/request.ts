import { answer } from "../../actions/requests.ts";
import type { ActorReference, Mention } from "../../data/card-data.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { t } from "../../foundry/i18n.ts";
import { setting } from "../../foundry/settings.ts";
import { judge, type Verdict } from "../../rules/percentile.ts";
import { readCountField } from "../../ui/fields.ts";
import { type Control, idOf } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { undoAfterAsking } from "../../ui/undo.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import { actorAt, playersOf, requireActor } from "../../world/actors.ts";
import { answerTo, type ChatCard, entryAnswering } from "../../world/cards.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { mayBeNamed } from "../../world/naming.ts";
import { attributeWithKey } from "../../world/traits.ts";
import { type CardView, cardView } from "../card-element.ts";
import {
  type HiddenModifierHandler,
  hiddenModifierHandlers,
  hiddenModifiersView,
  type HiddenModifiersView,
} from "../parts/hidden-modifiers.ts";
import { describeOutcome, seesNumbers } from "../parts/result-banner.ts";
import { describeTruth } from "./percentile.ts";

/** How far one character's roll has got. */
interface RowState {
  status?: string;
  verdict?: Verdict;
  result?: string;
  truth?: string;
  button?: Button<"answer" | "reopen">;
  /** Whether to ask the GM for a number to try against. */
  unlearned?: boolean;
}

interface View {
  title: string;
  note: string;
  modifiers: ModifierView[];
  tags: string;
  apparent: boolean;
  rows: (ActorReference & RowState)[];
  gm: false | HiddenModifiersView;
}
export const REQUEST_TEMPLATE = template<View, HiddenModifierHandler | "answer" | "reopen" | "unlearned">(
  "cards/request",
);

function resultOf(card: ChatCard<"percentile">): RowState {
  if (!card.isContentVisible || areDiceRolling(card.id)) return { status: t("LOK.Request.Rolled") };
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, modifiers);
  return {
    verdict: outcome.verdict,
    result: describeOutcome(outcome, seesNumbers(card.system)),
    truth: describeTruth(card),
  };
}

function stateOf({ id, system }: ChatCard<"request">, { actor: uuid }: ActorReference): RowState {
  const rolled = answerTo(id, uuid);
  if (rolled) return resultOf(rolled);
  const actor = actorAt(uuid);
  if (!actor) return { status: t("LOK.Request.Gone") };
  // The answer's card is gone, but what it taught or cost stands.
  if (entryAnswering(id, actor)) {
    const button = { click: "reopen", id: uuid, label: t("LOK.Request.Reopen") } as const;
    return { status: t("LOK.Request.Rolled"), button: game.user.isGM ? button : undefined };
  }
  const mayKnow = actor.type === "character" || actor.isOwner;
  if (mayKnow && system.key && !attributeWithKey(system.key) && actor.skill(system.key)?.type !== "skill") {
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

/** Only GMs see a deleted actor's row, since a request of format 1 does not say whether it was hidden. */
function isShown(row: Mention): boolean {
  return mayBeNamed(row) && (game.user.isGM || actorAt(row.actor) !== undefined);
}

function view(card: ChatCard<"request">): View {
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

/** Takes back what the lost answer did, so that the row can be rolled again and still counts once. */
async function reopen({ id }: ChatCard<"request">, actor: Actor.Implementation): Promise<void> {
  const entry = entryAnswering(id, actor);
  if (!entry) return;
  const changes = describeChanges(actor, entry).join(", ");
  await undoAfterAsking(actor, entry.id, { warning: t("LOK.Request.ReopenUndoes", { changes }) });
}

export function requestCard(card: ChatCard<"request">): CardView {
  return cardView(REQUEST_TEMPLATE, () => view(card), {
    ...hiddenModifierHandlers(card.id),
    answer: (button) => answer(card, requireActor(idOf(button))),
    reopen: (button) => reopen(card, requireActor(idOf(button))),
    unlearned: (form) => answer(card, requireActor(idOf(form)), readCountField(form.querySelector("input") as Control)),
  });
}
