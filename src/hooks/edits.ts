// Notices edits that belong in the history. A `pre` hook fires only in the tab that makes the change. It notes the old
// values in the write's options, which come back with the result.
import {
  effectEdits,
  effectUpdates,
  maximumEdits,
  recordEdits,
  skillEdits,
  type Snapshot,
  snapshotOfActor,
  snapshotOfEffect,
  snapshotOfSkill,
} from "../actions/edits/record-edits.ts";
import type { ActorSource } from "../data/actor-data.ts";
import { isSkill } from "../data/item-types.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { isFromList } from "../library/library.ts";
import { RESOURCES } from "../rules/changes.ts";

/** Tells this tab's notes from those of the same user's other tab. */
const TAB = foundry.utils.randomID();

interface Noted {
  [SYSTEM_ID]?: { tab: string; before: Record<string, Snapshot> };
}

function note(options: object, { id }: { id: string | null }, before: Snapshot = {}): void {
  const notes = ((options as Noted)[SYSTEM_ID] ??= { tab: TAB, before: {} });
  notes.before[id ?? ""] = before;
}

function isNotedHere(options: object): boolean {
  return (options as Noted)[SYSTEM_ID]?.tab === TAB;
}

function notedBefore(options: object, { id }: { id: string | null }): Snapshot | undefined {
  return isNotedHere(options) ? (options as Noted)[SYSTEM_ID]?.before[id ?? ""] : undefined;
}

/** The actor that an effect is on, directly or through one of its items. */
function bearerOf({ parent }: ActiveEffect.Implementation): Actor.Implementation | undefined {
  return (parent instanceof Item ? parent.actor : (parent as Actor.Implementation | null)) ?? undefined;
}

function registerEffectHooks(): void {
  const recordAs =
    (event: "added" | "removed") =>
    (effect: ActiveEffect.Implementation, options: object): void => {
      const actor = bearerOf(effect);
      if (actor && isNotedHere(options)) void recordEdits(actor, effectEdits(actor, effect, event));
    };
  Hooks.on("preCreateActiveEffect", (effect, _data, options) => note(options, effect));
  Hooks.on("createActiveEffect", recordAs("added"));
  Hooks.on("preDeleteActiveEffect", (effect, options) => note(options, effect));
  Hooks.on("deleteActiveEffect", recordAs("removed"));
  Hooks.on("preUpdateActiveEffect", (effect, _changes, options) => {
    const actor = bearerOf(effect);
    if (actor) note(options, effect, snapshotOfEffect(actor, effect));
  });
  Hooks.on("updateActiveEffect", (effect, _changes, options) => {
    const [actor, before] = [bearerOf(effect), notedBefore(options, effect)];
    if (actor && before) void recordEdits(actor, effectUpdates(actor, effect, before));
  });
}

export function registerEditHooks(): void {
  Hooks.on("preUpdateActor", (actor, { system }, options) => {
    const changed = (system ?? {}) as Partial<ActorSource>;
    // An import replaces the whole actor, History and all.
    if (options.recursive !== false && RESOURCES.some((resource) => changed[resource]?.max !== undefined))
      note(options, actor, snapshotOfActor(actor));
  });
  Hooks.on("updateActor", (actor, _changes, options) => {
    const before = notedBefore(options, actor);
    if (before) void recordEdits(actor, maximumEdits(actor, before));
  });
  Hooks.on("preUpdateItem", (item, _changes, options) => {
    if (item.actor && isSkill(item) && !isFromList(options)) note(options, item, snapshotOfSkill(item.system.asSkill));
  });
  Hooks.on("updateItem", (item, _changes, options) => {
    const before = notedBefore(options, item);
    if (before && item.actor && isSkill(item)) void recordEdits(item.actor, skillEdits(item, before));
  });
  registerEffectHooks();
}
