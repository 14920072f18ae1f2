import { checkedNumber } from "../../actions/arguments.ts";
import { appliedDamage, applyDamageToAll } from "../../actions/fights/damage.ts";
import type { Mention } from "../../data/card-data.ts";
import { hasSign } from "../../formats/numbers.ts";
import { joinList, t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { mayUndo } from "../../ledger/undo.ts";
import { idOf } from "../../ui/handlers.ts";
import { type LiveView, liveView } from "../../ui/live-element.ts";
import { type Button, template } from "../../ui/templates.ts";
import { undoAfterAsking } from "../../ui/undo.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import { actorAt, requireActor } from "../../world/actors.ts";
import { type ChatCard, isRepeatedDamage } from "../../world/cards.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { mayBeNamed, mentionOf, seesNumbersOf } from "../../world/naming.ts";
import { sceneTokenActors, selectedActors } from "../../world/tokens.ts";
import { undoButton } from "../parts/entry-status.ts";
import { seesNumbers } from "../parts/result-banner.ts";

type Handler = "reduce" | "apply" | "applyAll" | "undo";

interface Row {
  actor: string;
  name: string;
  /** What was taken off, for a user who may see the target's numbers. */
  changes?: string;
  status?: string;
  /** Given while this user can apply the damage. */
  reduction?: { text: string };
  apply?: Button<"apply">;
  undo?: Button<"undo">;
}

interface View {
  name: string;
  skill: string;
  total: number;
  sum: false | { formula: string; modifiers: ModifierView[] };
  note: string;
  isRepeat: boolean;
  rows: Row[];
  /** With no target, one field serves all the selected tokens. */
  selected: false | { text: string };
  applyAll: false | Button<"applyAll">;
}
export const DAMAGE_TEMPLATE = template<View, Handler>("cards/damage");

/** What is typed in each target's reduction field, by its UUID. The field for selected tokens is under a blank. */
type Reductions = Map<string, string>;

/** A card with no target lists whoever it has been applied to. */
function targetsOf({ id, system: { targets } }: ChatCard<"damage">): Mention[] {
  if (targets.length) return targets;
  return [...game.actors, ...sceneTokenActors()].filter((actor) => appliedDamage(actor, id)).map(mentionOf);
}

function rowOf(card: ChatCard<"damage">, { actor: uuid, name }: Mention, reductions: Reductions): Row {
  const row = { actor: uuid, name };
  const actor = actorAt(uuid);
  if (!actor) return { ...row, status: t("LOK.Request.Gone") };
  const applied = appliedDamage(actor, card.id);
  if (!applied) {
    if (!actor.isOwner) return row;
    const apply = { click: "apply", id: uuid, label: t("LOK.Card.Apply"), primary: true } as const;
    return { ...row, reduction: { text: reductions.get(uuid) ?? String(Math.max(0, actor.system.armour)) }, apply };
  }
  if (!seesNumbersOf(actor)) return { ...row, status: t("LOK.Damage.Applied") };
  const changes = joinList(describeChanges(actor, applied));
  return { ...row, changes, undo: actor.isOwner && mayUndo(applied, game.user) ? undoButton(uuid) : undefined };
}

function view(card: ChatCard<"damage">, reductions: Reductions): View {
  const { name, source, total, formula, modifiers, note, targets } = card.system;
  const rows = targetsOf(card)
    .filter(mayBeNamed)
    .map((target) => rowOf(card, target, reductions));
  // The button stays once it has nothing left to do, or the rows would move under the pointer.
  const isOffered = !targets.length || rows.filter(({ actor }) => actorAt(actor)?.isOwner).length > 1;
  const locked = targets.length && !rows.some(({ apply }) => apply) ? t("LOK.Damage.AllApplied") : "";
  return {
    name,
    skill: source,
    total,
    sum: seesNumbers(card.system) && { formula, modifiers: describeModifiers(modifiers) },
    note,
    isRepeat: isRepeatedDamage(card),
    rows,
    selected: !targets.length && { text: reductions.get("") ?? "" },
    applyAll: isOffered && {
      click: "applyAll",
      label: locked || t(targets.length ? "LOK.Damage.ApplyAll" : "LOK.Damage.ApplySelected"),
      locked,
    },
  };
}

/** A sign adds to the armour worn. A target's field starts with that, so one that has been emptied means 0. */
function readReduction(reductions: Reductions, fieldId: string, { system }: Actor.Implementation): number | undefined {
  const typed = reductions.get(fieldId)?.trim();
  if (!typed) return fieldId && typed === "" ? 0 : undefined;
  return (
    checkedNumber(typed.replace(/^=/, ""), t("LOK.Damage.Reduction")) +
    (hasSign(typed) ? Math.max(0, system.armour) : 0)
  );
}

function applyAll(card: ChatCard<"damage">, reductions: Reductions): Promise<void> {
  const { targets } = card.system;
  const actors = targets.length ? targets.flatMap(({ actor }) => actorAt(actor) ?? []) : [...new Set(selectedActors())];
  const owned = actors.filter(({ isOwner }) => isOwner);
  if (!owned.length) throw new Refusal("LOK.Refusal.SelectTokens");
  const hits = owned.map((actor) => ({
    actor,
    reduction: readReduction(reductions, targets.length ? actor.uuid : "", actor),
  }));
  return applyDamageToAll(card, hits);
}

export function damageCard(card: ChatCard<"damage">): LiveView {
  const reductions: Reductions = new Map();
  return liveView(DAMAGE_TEMPLATE, () => view(card, reductions), {
    reduce: (field) => reductions.set(idOf(field), field.value),
    apply: (button) => {
      const actor = requireActor(idOf(button));
      return actor.applyDamage(card, { reduction: readReduction(reductions, idOf(button), actor) });
    },
    applyAll: () => applyAll(card, reductions),
    undo: (button) => {
      const actor = requireActor(idOf(button));
      const applied = appliedDamage(actor, card.id);
      return applied && undoAfterAsking(actor, applied.id);
    },
  });
}
