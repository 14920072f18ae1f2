// How entries read, on cards and in the history alike.
import { skillsOf } from "../data/item-types.ts";
import { signed, writeLevel } from "../formats/numbers.ts";
import { t } from "../foundry/i18n.ts";
import type { NewEntry } from "../ledger/entry.ts";
import { naturalBefore, raised } from "../ledger/totals.ts";
import { type Change, type LevelChange, type Points, POOLS } from "../rules/changes.ts";
import type { Modifier } from "../rules/skill.ts";

/** What a card remembers of its skill, for when the ledger cannot say. */
export interface Remembered {
  skill: string;
  natural: number;
}

/** A skill's name now, or the last one that the ledger knew it by. */
export function nameOf(actor: Actor.Implementation | undefined, key: string): string | undefined {
  const owned = actor && skillsOf(actor).find((item) => item.key === key);
  if (owned || !actor) return owned?.name;
  for (const { changes } of actor.system.history.toReversed()) {
    for (const change of changes) if ("name" in change && change.key === key) return change.name;
  }
  return undefined;
}

function describeLevel(
  actor: Actor.Implementation | undefined,
  id: string,
  change: LevelChange,
  remembered?: Remembered,
): string {
  const skill = actor && skillsOf(actor).find((item) => item.key === change.key);
  const name = remembered?.skill ?? nameOf(actor, change.key) ?? change.key;
  const from = (skill && naturalBefore(skill.system.stored.start ?? 0, skill.system.steps, id)) ?? remembered?.natural;
  if (from === undefined) return `${name} ${signed(change.by)}`;
  const to = raised(from, change);
  if (to === from) return t("LOK.Change.Capped", { name, level: from });
  return t("LOK.Change.Level", { name, from: writeLevel(from, skill?.type), to: writeLevel(to, skill?.type) });
}

export function describeChanges(
  actor: Actor.Implementation | undefined,
  { id, changes }: NewEntry,
  remembered?: Remembered,
): string[] {
  return changes.map((change: Change) => {
    switch (change.type) {
      case "level":
        return describeLevel(actor, id, change, remembered);
      case "offer":
        return t("LOK.Change.Offer", { name: remembered?.skill ?? nameOf(actor, change.key) ?? change.key });
      case "special":
        return t("LOK.Change.Special", { text: change.text });
      case "learned":
        return t("LOK.Change.Learned", { name: change.name });
      case "forgotten":
        return t("LOK.Change.Forgotten", { name: change.name });
      default:
        return t("LOK.Change.Points", { by: signed(change.by), pool: t(`LOK.Pool.${change.type}`) });
    }
  });
}

/** `2 CP + 1 ESP`. */
export function describePrice(price: Points): string {
  const parts = POOLS.toReversed().filter((pool) => price[pool] > 0);
  return parts.map((pool) => `${price[pool]} ${t(`LOK.Pool.${pool}`)}`).join(" + ") || t("LOK.Picker.Free");
}

/** What the `modifiers` partial draws. */
export interface ModifierView {
  value: string;
  label: string;
}

export function describeModifiers(modifiers: readonly Modifier[]): ModifierView[] {
  return modifiers.map(({ label, value }) => ({ value: signed(value), label }));
}

/** A d100 as its two dice show it: `07`, `00`. */
export function twoDigits(die: number): string {
  return String(die % 100).padStart(2, "0");
}
