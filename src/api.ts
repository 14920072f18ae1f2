import type { UpdateCounts, UpdateOptions } from "./actions/edits/update-owned.ts";
import { runCommand } from "./chat/command.ts";
import type { ActorType } from "./data/actor-data.ts";
import { CombatRoll } from "./dice/combat-roll.ts";
import { PercentileRoll } from "./dice/percentile-roll.ts";
import { onDemand } from "./foundry/on-demand.ts";
import { useAttribute, useSkill } from "./hooks/hotbar.ts";
import type { ImportCounts } from "./library/import.ts";
import { reversed, teaches } from "./rules/learning.ts";
import { aimOf, judge, needsNoRoll } from "./rules/percentile.ts";
import { keyOf } from "./rules/skill.ts";

/** `game.lok`. Macros and modules rely on all of it: add freely, and never rename or remove. */
export const api = {
  importSkills: async (text: string, options?: { keepStarters?: boolean }): Promise<ImportCounts> =>
    (await onDemand(import("./library/import.ts"))).importSkills(text, options),
  updateOwnedSkills: async (options?: UpdateOptions): Promise<UpdateCounts> =>
    (await onDemand(import("./actions/edits/update-owned.ts"))).updateOwnedSkills(options),
  exportSkills: async (): Promise<string> => (await onDemand(import("./library/import.ts"))).exportSkills(),
  importActors: async (text: string, options?: { type?: ActorType }): Promise<Actor.Implementation[]> =>
    (await onDemand(import("./actions/paste-actors.ts"))).importActors(text, options),
  command: runCommand,
  useSkill,
  useAttribute,
  rules: { aimOf, judge, reversed, teaches, needsNoRoll, keyOf },
  PercentileRoll,
  CombatRoll,
};
