import { LokActorSheet } from "../apps/sheets/actor-sheet.ts";
import { SkillSheet } from "../apps/sheets/skill-sheet.ts";
import { refresh } from "../ui/refresh.ts";

const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Scene", "Combatant", "ChatMessage"] as const;

function redrawSheets(test: (sheet: object) => boolean): void {
  for (const app of foundry.applications.instances.values()) if (test(app)) void app.render();
}

/** Redraws everything of ours, as a changed setting calls for. */
export function redrawAll(): void {
  refresh();
  redrawSheets((app) => app instanceof LokActorSheet || app instanceof SkillSheet);
}

/** These hooks fire on every client, so they must redraw and never write. */
export function registerRedrawHooks(): void {
  for (const name of DOCUMENTS) {
    Hooks.on(`create${name}`, refresh);
    Hooks.on(`delete${name}`, refresh);
    // A token is updated at every step that it takes.
    Hooks.on(
      `update${name}`,
      (_document: unknown, changes: object) =>
        (name !== "Token" || "hidden" in changes || "actorLink" in changes) && refresh(),
    );
  }
  Hooks.on("userConnected", refresh);
  Hooks.once("ready", refresh);
  // An owned skill's level is in its actor's ledger, so Foundry does not know that its sheet is stale.
  Hooks.on("updateActor", ({ uuid }) =>
    redrawSheets((app) => app instanceof SkillSheet && app.item.actor?.uuid === uuid),
  );
}
