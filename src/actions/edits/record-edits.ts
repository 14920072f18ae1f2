// Puts in the history what a sheet, a macro or a module changes outside the ledger, so that it explains every number.
import type { SkillItem } from "../../data/item-types.ts";
import { writeModifiers } from "../../formats/modifiers.ts";
import { excerpt } from "../../formats/names.ts";
import { writeRequirements } from "../../formats/requirements.ts";
import { t } from "../../foundry/i18n.ts";
import { unsaved } from "../../foundry/kept.ts";
import { Refusal } from "../../foundry/refusal.ts";
import {
  type EffectEdit,
  type FieldEdit,
  type MaximumEdit,
  type NewEntry,
  RECORDED_FIELDS,
  type StoredChange,
} from "../../ledger/entry.ts";
import { RESOURCES } from "../../rules/changes.ts";
import { TEXT_LIMITS } from "../../rules/limits.ts";
import type { Skill } from "../../rules/skill.ts";
import { actorAt } from "../../world/actors.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { describeEffect, skillKeysOf } from "../../world/effects.ts";
import { ownEntryId } from "../ledger-patches.ts";
import { writeEntry } from "../write-ledger.ts";

/** What is compared before and after an update, as plain data. */
export type Snapshot = Record<string, string | number | boolean>;

export function snapshotOfSkill({ name, system }: Skill): Record<FieldEdit["field"], string> {
  const { start, max, cost, group, use, requires, parts = [], reward = "", damage = "" } = system;
  return {
    name,
    description: excerpt(system.description),
    start: String(start ?? ""),
    max: String(max ?? ""),
    cost: String(cost ?? ""),
    group,
    use: use ? t(`LOK.Use.${use}`) : "",
    requires: writeRequirements(requires, []),
    parts: writeModifiers(parts),
    reward,
    damage,
  };
}

export function skillEdits(skill: SkillItem, before: Snapshot): FieldEdit[] {
  const { key, name, id } = skill;
  const after = snapshotOfSkill(skill.system.asSkill);
  return RECORDED_FIELDS.filter((field) => before[field] !== after[field]).map((field) => ({
    type: "field",
    key,
    name,
    item: id ?? "",
    field,
    // A macro can store text of any length, and the ledger keeps this for ever.
    was: String(before[field]).slice(0, TEXT_LIMITS.note),
    now: after[field].slice(0, TEXT_LIMITS.note),
  }));
}

export function snapshotOfActor({ system }: Actor.Implementation): Snapshot {
  return Object.fromEntries(RESOURCES.map((resource) => [resource, system.stored[resource].max]));
}

export function maximumEdits({ system: { stored } }: Actor.Implementation, before: Snapshot): MaximumEdit[] {
  return RESOURCES.filter((resource) => before[resource] !== stored[resource].max).map((resource) => ({
    type: "maximum",
    resource,
    was: Number(before[resource]),
    now: stored[resource].max,
  }));
}

export function snapshotOfEffect(actor: Actor.Implementation, effect: ActiveEffect.Implementation): Snapshot {
  return { summary: describeEffect(actor, effect), active: effect.active };
}

/** An effect that changes no number, such as a token's condition, is left out. */
export function effectEdits(
  actor: Actor.Implementation,
  effect: ActiveEffect.Implementation,
  event: EffectEdit["event"],
): EffectEdit[] {
  const summary = describeEffect(actor, effect);
  return summary ? [{ type: "effect", name: effect.name, event, summary, keys: skillKeysOf(effect) }] : [];
}

export function effectUpdates(
  actor: Actor.Implementation,
  effect: ActiveEffect.Implementation,
  before: Snapshot,
): EffectEdit[] {
  const after = snapshotOfEffect(actor, effect);
  if (before.summary && !after.summary) {
    return [{ type: "effect", name: effect.name, event: "removed", summary: String(before.summary), keys: [] }];
  }
  return [
    ...(before.summary === after.summary ? [] : effectEdits(actor, effect, "changed")),
    ...(before.active === after.active ? [] : effectEdits(actor, effect, after.active ? "on" : "off")),
  ];
}

/** The edit itself is saved by now, so only its row is offered again if it is lost. */
export async function recordEdits(actor: Actor.Implementation, changes: StoredChange[]): Promise<void> {
  if (!changes.length || !actorAt(actor.uuid)?.isOwner) return;
  const entry: NewEntry = { id: ownEntryId(), cause: "edit", note: "", changes };

  try {
    await writeEntry(actor, entry);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const message = t("LOK.Unsaved.Edit", { changes: describeChanges(actor, entry) });
    unsaved.keep({ id: entry.id, message, write: { uuid: actor.uuid, entry } });
  }
}
