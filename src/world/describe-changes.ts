// How an entry's changes read, on cards, in the history and in messages alike.
import { type SkillItem, skillsOf } from "../data/item-types.ts";
import { signed, writeLevel } from "../formats/numbers.ts";
import { named, t } from "../foundry/i18n.ts";
import { meaningOf } from "../ledger/causes.ts";
import {
  changeOf,
  type FieldEdit,
  type Forgotten,
  type HistoryRow,
  type Learned,
  type NewEntry,
  type StoredLevelChange,
} from "../ledger/entry.ts";
import { levelBefore } from "../ledger/format-1.ts";
import { levelAfter } from "../ledger/levels.ts";
import type { TranslationKey } from "../rules/translation-key.ts";
import { describeCoinChange } from "./describe-coins.ts";
import { skillWithId } from "./skills.ts";

const FIELD_LABELS: Record<FieldEdit["field"], TranslationKey> = {
  name: "LOK.Field.Name",
  description: "LOK.Field.Description",
  start: "LOK.Field.Start",
  max: "LOK.Field.Max",
  cost: "LOK.Field.Cost",
  group: "LOK.Field.Group",
  use: "LOK.Field.Use",
  requires: "LOK.Field.Requires",
  parts: "LOK.Field.Parts",
  reward: "LOK.Field.Reward",
  damage: "LOK.Gear.Damage",
};

/** What a card remembers of its skill, for when the ledger cannot say. */
export interface Remembered {
  skill: string;
  natural: number;
}

/** A skill's name now, or else the last one that the ledger knew it by. */
export function skillNameOf(actor: Actor.Implementation | undefined, key: string): string | undefined {
  const owned = actor && skillsOf(actor).find((item) => item.key === key);
  if (owned || !actor) return owned?.name;
  const names = (row: HistoryRow): Learned | Forgotten | undefined =>
    changeOf(row, "learned") ?? changeOf(row, "forgotten");
  const row = actor.system.history.findLast((candidate) => names(candidate)?.key === key);
  return row && names(row)?.name;
}

/** The level before a change of format 1, which has to be worked out from the skill's start. */
function oldLevelBefore(skill: SkillItem, entryId: string): number | undefined {
  const { steps, stored } = skill.system;
  const step = steps.findLast(({ row }) => row.id === entryId);
  return step && levelBefore(step.row, stored.start ?? 0, steps, skill.actor?.system.undone ?? {});
}

function describeLevel(
  actor: Actor.Implementation | undefined,
  entry: NewEntry,
  change: StoredLevelChange,
  remembered?: Remembered,
): string {
  const skill = skillWithId(actor, change.item);
  const name = remembered?.skill ?? skillNameOf(actor, change.key) ?? change.key;
  const from = change.from ?? (skill && oldLevelBefore(skill, entry.id)) ?? remembered?.natural;
  if (from === undefined) return named(name, signed(change.by));
  const to = levelAfter(from, change);
  if (to === from) return t("LOK.Change.Capped", { name, level: from });
  const type = entry.cause === "bonus" ? "combatSkill" : skill?.type;
  return t("LOK.Change.Level", { name, from: writeLevel(from, type), to: writeLevel(to, type) });
}

export function describeChanges(
  actor: Actor.Implementation | undefined,
  entry: NewEntry,
  remembered?: Remembered,
): string[] {
  return entry.changes.map((change) => {
    switch (change.type) {
      case "level":
        return describeLevel(actor, entry, change, remembered);
      case "offer":
        return t("LOK.Change.Offer", { name: remembered?.skill ?? skillNameOf(actor, change.key) ?? change.key });
      case "special":
        return t("LOK.Change.Special", { text: change.text });
      case "learned":
        return t("LOK.Change.Learned", { name: change.name });
      case "forgotten":
        return t("LOK.Change.Forgotten", { name: change.name });
      case "field": {
        const blank = t("LOK.Change.Blank");
        const { name, field, was, now } = change;
        return t("LOK.Change.Field", { name, field: t(FIELD_LABELS[field]), from: was || blank, to: now || blank });
      }
      case "attribute": {
        const { name, from = 0, by } = change;
        return t("LOK.Change.Level", { name, from, to: from + by });
      }
      case "attributeEdit":
        return t("LOK.Change.Level", { name: change.name, from: change.was, to: change.now });
      case "silver":
        return describeCoinChange(change.by);
      case "maximum": {
        const name = t("LOK.Sheet.MaximumOf", { name: t(`LOK.Pool.${change.resource}`) });
        return t("LOK.Change.Level", { name, from: change.was, to: change.now });
      }
      case "effect":
        return t(`LOK.Change.Effect.${change.event}`, { name: change.name, summary: change.summary });
      default: {
        const name = t(`LOK.Pool.${change.type}`);
        const { by } = change;
        const from = "from" in change && !meaningOf(entry).isRoll ? change.from : undefined;
        if (from === undefined) return t("LOK.Change.Points", { by: signed(by), pool: name });
        return t(by ? "LOK.Change.Level" : "LOK.Change.Stays", { name, from, to: from + by });
      }
    }
  });
}

/** Blank unless a change of the entry, or its undo, was overwritten. */
export function describeOverwritten({ overwritten, undoOverwritten, undone }: HistoryRow): string {
  if (undoOverwritten) return t("LOK.History.UndoOverwritten");
  return overwritten && !undone ? t("LOK.History.Overwritten") : "";
}
