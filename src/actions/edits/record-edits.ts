// Puts in the history what a sheet, a macro or a module changes outside the ledger, so that it explains every number.
import { ActorData, type ActorSource } from "../../data/actor-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { withoutSecrets } from "../../formats/command/links.ts";
import { writeModifiers } from "../../formats/modifiers.ts";
import { excerpt } from "../../formats/names.ts";
import { writeRequirements } from "../../formats/requirements.ts";
import { t } from "../../foundry/i18n.ts";
import { unsaved } from "../../foundry/kept.ts";
import { refusalFrom } from "../../foundry/refusal.ts";
import {
  type EffectEdit,
  type FieldEdit,
  type MaximumEdit,
  type NewEntry,
  RECORDED_FIELDS,
  type StoredChange,
} from "../../ledger/entry.ts";
import { type Resource, RESOURCES } from "../../rules/changes.ts";
import { TEXT_LIMITS } from "../../rules/limits.ts";
import type { Skill } from "../../rules/skill.ts";
import { actorAt } from "../../world/actors.ts";
import { describeChanges } from "../../world/describe-changes.ts";
import { skillKeysOf } from "../../world/effects.ts";
import { ownEntryId } from "../ledger-patches.ts";
import { writeEntry } from "../write-ledger.ts";

export function snapshotOfSkill({ name, system }: Skill): Record<FieldEdit["field"], string> {
  const { start, max, cost, group, use, requires, parts = [], reward = "", damage = "" } = system;
  const { mep, healing = "", skill = "", inflicts = "" } = system;
  return {
    name,
    description: excerpt(withoutSecrets(system.description)),
    start: String(start ?? ""),
    max: String(max ?? ""),
    cost: String(cost ?? ""),
    group,
    use: use ? t(`LOK.Use.${use}`) : "",
    requires: writeRequirements(requires),
    parts: writeModifiers(parts),
    reward,
    damage,
    mep: String(mep ?? ""),
    healing,
    skill,
    inflicts,
  };
}

export function skillEdits({ key, name, id, system }: SkillItem, before: Record<string, string>): FieldEdit[] {
  const after = snapshotOfSkill(system.asSkill);
  // A macro can store text of any length, and the ledger keeps this for ever.
  const cut = (text = ""): string => text.slice(0, TEXT_LIMITS.note);
  return (["name", ...RECORDED_FIELDS] as const)
    .filter((field) => before[field] !== after[field])
    .map((field) => {
      return { type: "field", key, name, item: id ?? "", field, was: cut(before[field]), now: cut(after[field]) };
    });
}

export function maximumEdits({ stored }: ActorData, before: Pick<ActorSource, Resource>): MaximumEdit[] {
  return RESOURCES.flatMap((resource) => {
    const [was, now] = [before[resource].max, stored[resource].max];
    return was === now ? [] : { type: "maximum", resource, was, now };
  });
}

/** What an effect does, and whether it is in force. Both are blank before it is added, and after it is removed. */
export type EffectState = { summary?: string; active?: boolean };

/** An effect that changes no number, such as a token's condition, is left out. */
export function effectEdits(
  effect: ActiveEffect.Implementation,
  before: EffectState,
  after: EffectState,
): EffectEdit[] {
  const edit = (event: EffectEdit["event"], summary = after.summary): EffectEdit[] =>
    summary ? [{ type: "effect", name: effect.name, event, summary, keys: skillKeysOf(effect) }] : [];
  if (!after.summary) return edit("removed", before.summary);
  if (before.summary === undefined) return edit("added");
  return [
    ...(before.summary === after.summary ? [] : edit("changed")),
    ...(before.active === after.active ? [] : edit(after.active ? "on" : "off")),
  ];
}

/** The edit itself is saved by now, so only its row is offered again if it is lost. */
export async function recordEdits(actor: Actor.Implementation, changes: StoredChange[]): Promise<void> {
  if (!changes.length || !actorAt(actor.uuid)?.isOwner) return;
  const entry: NewEntry = { id: ownEntryId(), cause: "edit", note: "", changes };
  if (!(await refusalFrom(() => writeEntry(actor, entry)))) return;
  const message = t("LOK.Unsaved.Edit", { changes: describeChanges(actor, entry) });
  unsaved.keep({ id: entry.id, message, write: { uuid: actor.uuid, entry } });
}
