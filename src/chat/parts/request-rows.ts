// The rows of a request, or of one side of a contest: who is asked, and how far each roll has got.
import { hiddenModifiersOf } from "../../actions/hidden-modifiers.ts";
import { answer } from "../../actions/requests.ts";
import type { ActorReference, Mention } from "../../data/card-data.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { t } from "../../foundry/i18n.ts";
import { ATTRIBUTE_PREFIX } from "../../rules/attributes.ts";
import { judge, type Outcome, type Verdict } from "../../rules/percentile.ts";
import { type Control, type Handlers, idOf } from "../../ui/handlers.ts";
import { readTotalField } from "../../ui/read-fields.ts";
import type { Button } from "../../ui/templates.ts";
import { undoAfterAsking } from "../../ui/undo.ts";
import { actorAt, playersOf, requireActor } from "../../world/actors.ts";
import { answerTo, type ChatCard, entryAnswering, type RollRequest } from "../../world/cards.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { mayBeNamed, referenceTo, seesNumbersOf } from "../../world/naming.ts";
import { canAnswer } from "../../world/traits.ts";
import { describeTruth, type HiddenModifierHandler, hiddenModifierHandlers } from "./hidden-modifiers.ts";
import { describeOutcome, seesNumbers } from "./result-banner.ts";

export type RequestHandler = "answer" | "reopen" | "number" | "unlearned" | HiddenModifierHandler;

interface RowState {
  status?: string;
  verdict?: Verdict;
  result?: string;
  /** Given to a GM beside a result, and blank while nothing is hidden. */
  truth?: { text: string };
  button?: Button<"answer" | "reopen">;
  /** Given if the GM is asked for a number to try against. */
  unlearned?: false | { text: string };
  /** Whether a roll is still to come, or its dice are still rolling. */
  isAwaited?: boolean;
  /** What a contest orders the row by. Left out for a user who may not see the margin. */
  outcome?: Outcome;
}

/** What the `request-rows` partial draws for one actor. `skill` is given where rows differ in it. */
export type RequestRow = ActorReference & RowState & { request: string; skill?: string };

/** By a request's id and an actor's UUID, the number that the GM has typed for one who lacks the skill. */
export type Numbers = Map<string, string>;

function resultOf(card: ChatCard<"percentile">): RowState {
  if (!card.isContentVisible || areDiceRolling(card.id))
    return { status: t("LOK.Request.Rolled"), isAwaited: areDiceRolling(card.id) };
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, modifiers);
  if (!seesNumbers(card.system)) return { verdict: outcome.verdict, result: describeOutcome(outcome, false) };
  return {
    verdict: outcome.verdict,
    result: describeOutcome(outcome),
    truth: game.user.isGM ? { text: describeTruth(card) } : undefined,
    outcome: judge(die, level, [...modifiers, ...hiddenModifiersOf(card)]),
  };
}

function stateOf({ id, system }: RollRequest, uuid: string, numbers?: Numbers): RowState {
  const rolled = answerTo(id, uuid);
  if (rolled) return resultOf(rolled);
  const actor = actorAt(uuid);
  if (!actor) return { status: t("LOK.Request.Gone") };
  // The answer's card is gone, but what it taught or cost stands.
  if (entryAnswering(id, actor)) {
    const button = { click: "reopen", id: uuid, label: t("LOK.Request.Reopen") } as const;
    return { status: t("LOK.Request.Rolled"), button: game.user.isGM ? button : undefined };
  }
  if (system.key.startsWith(ATTRIBUTE_PREFIX) && !canAnswer(system, actor))
    return { status: t("LOK.Request.Unlisted") };
  if (seesNumbersOf(actor) && !canAnswer(system, actor))
    return {
      status: t("LOK.Request.Lacks"),
      unlearned: game.user.isGM && { text: numbers?.get(`${id} ${uuid}`) ?? "" },
    };
  const players = playersOf(actor);
  const away = players.length > 0 && !players.some(({ active }) => active);
  if (!actor.isOwner) return { status: t(away ? "LOK.Request.Away" : "LOK.Request.Waiting"), isAwaited: true };
  const label = t(game.user.isGM && players.length ? "LOK.Request.RollFor" : "LOK.Roll.Roll");
  return {
    status: away ? t("LOK.Request.Away") : "",
    isAwaited: true,
    button: { click: "answer", id: uuid, label, primary: !game.user.isGM },
  };
}

/** Only GMs see a deleted actor's row, since a request of format 1 does not say whether it was hidden. */
function isShown(row: Mention): boolean {
  return mayBeNamed(row) && (game.user.isGM || actorAt(row.actor) !== undefined);
}

export function requestRows(request: RollRequest, numbers?: Numbers): RequestRow[] {
  return request.system.rows
    .filter(isShown)
    .map(({ actor, name }) => ({ actor, name, request: request.id, ...stateOf(request, actor, numbers) }));
}

/** Takes back what the lost answer did, so that the row can be rolled again and still counts once. */
async function reopen({ id }: RollRequest, actor: Actor.Implementation): Promise<void> {
  const entry = entryAnswering(id, actor);
  if (!entry) return;
  const changes = describeChanges(actor, entry);
  await undoAfterAsking(actor, entry.id, { warning: t("LOK.Request.ReopenUndoes", { changes }) });
}

/** Each control belongs to the request that its nearest `data-request` names. */
export function requestHandlers(requests: readonly RollRequest[], numbers: Numbers): Handlers<RequestHandler> {
  const requestOf = (control: Control): RollRequest =>
    requests.find(({ id }) => id === control.dataset.request) as RollRequest;
  return {
    ...hiddenModifierHandlers((control) => requestOf(control).id),
    answer: (button) => answer(requestOf(button), requireActor(idOf(button))),
    reopen: (button) => reopen(requestOf(button), requireActor(idOf(button))),
    number: (field) => numbers.set(`${requestOf(field).id} ${idOf(field)}`, field.value),
    unlearned: (button) => {
      const [request, actor] = [requestOf(button), requireActor(idOf(button))];
      const label = t("LOK.Request.NumberFor", { name: referenceTo(actor).name });
      const value = numbers.get(`${request.id} ${idOf(button)}`) ?? "";
      return answer(request, actor, readTotalField({ ...button, value, label }, 0));
    },
  };
}
