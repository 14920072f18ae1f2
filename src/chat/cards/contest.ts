import { answer } from "../../actions/requests.ts";
import { t } from "../../foundry/i18n.ts";
import { waitForAll } from "../../foundry/send.ts";
import { setting } from "../../foundry/settings.ts";
import { byResult } from "../../rules/percentile.ts";
import { template } from "../../ui/templates.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import { actorAt } from "../../world/actors.ts";
import { type ChatCard, type RollRequest, sidesOf } from "../../world/cards.ts";
import { type CardView, cardView } from "../card-element.ts";
import { type HiddenModifiersView, hiddenModifiersView } from "../parts/hidden-modifiers.ts";
import {
  describeRequest,
  describeTags,
  type RequestHandler,
  requestHandlers,
  type RequestRow,
  requestRows,
  shownNumberOf,
} from "../parts/request-rows.ts";

interface Side {
  request: string;
  skill: string;
  modifiers: ModifierView[];
  tags: string;
  gm: false | HiddenModifiersView;
}

interface View {
  title: string;
  note: string;
  sides: Side[];
  rows: RequestRow[];
  apparent: boolean;
  rollNpcs: boolean;
}
export const CONTEST_TEMPLATE = template<View, RequestHandler | "rollNpcs">("cards/contest");

function describeSide(side: RollRequest): string {
  const level = shownNumberOf(side);
  return level === null ? side.system.skill : t("LOK.Contest.Number", { level });
}

/** Results come first, best first. Rows with no margin to show keep the order in which they were asked. */
function ordered(rows: RequestRow[]): RequestRow[] {
  return rows.toSorted((a, b) =>
    a.outcome && b.outcome
      ? byResult(a.outcome, b.outcome)
      : Number(!a.outcome) - Number(!b.outcome) || Number(isNpc(a)) - Number(isNpc(b)),
  );
}

function isNpc({ actor }: RequestRow): boolean {
  return actorAt(actor)?.type === "npc";
}

/** The rolls that one click makes for the GM: those of actors that no player owns. */
function npcRolls(card: ChatCard<"contest">): { side: RollRequest; actor: Actor.Implementation }[] {
  return sidesOf(card).flatMap((side) =>
    requestRows(side).flatMap(({ actor: uuid, button }) => {
      const actor = actorAt(uuid);
      return actor && !actor.hasPlayerOwner && button?.click === "answer" ? [{ side, actor }] : [];
    }),
  );
}

function view(card: ChatCard<"contest">): View {
  const shown = sidesOf(card)
    .map((side) => ({ side, rows: requestRows(side) }))
    .filter(({ rows }) => rows.length);
  const [first, second] = shown;
  return {
    // To call it a contest would tell the players that a hidden side is there.
    title: first && !second ? describeRequest(first.side) : t("LOK.Contest.Title"),
    note: card.system.note,
    sides: shown.map(({ side }) => ({
      request: side.id,
      skill: second ? describeSide(side) : "",
      modifiers: describeModifiers(side.system.modifiers),
      tags: describeTags(side),
      gm: game.user.isGM && hiddenModifiersView(side.id),
    })),
    rows: ordered(
      shown.flatMap(({ side, rows }) => rows.map((row) => ({ ...row, skill: second && describeSide(side) }))),
    ),
    apparent: setting("apparentMargins"),
    rollNpcs: game.user.isGM && npcRolls(card).length > 0,
  };
}

export function contestCard(card: ChatCard<"contest">): CardView {
  return cardView(CONTEST_TEMPLATE, () => view(card), {
    ...requestHandlers(sidesOf(card)),
    rollNpcs: () => waitForAll(npcRolls(card).map(({ side, actor }) => answer(side, actor))),
  });
}
