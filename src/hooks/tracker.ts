import { setFoughtThisRound } from "../actions/fights/round-marks.ts";
import { t } from "../foundry/i18n.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { addCombatantMenu, type MenuEntry } from "../foundry/v14.ts";
import { learnsByUse } from "../world/actors.ts";
import { fightersThisRound } from "../world/combatants.ts";

/** A row of the tracker whose round this user may mark. */
interface Fighter {
  combat: Combat.Stored;
  actor: Actor.Implementation;
  name: string;
}

function fighterIn(row: HTMLElement, combat: Combat.Stored | null): Fighter | undefined {
  if (!game.user.isGM || !combat?.round) return undefined;
  const { actor, name } = combat.combatants.get(row.dataset.combatantId ?? "") ?? {};
  return actor && learnsByUse(actor) ? { combat, actor, name: name ?? actor.name } : undefined;
}

function mark({ combat, actor }: Fighter, involved: boolean): void {
  void showRefusals(() => setFoughtThisRound(combat, actor, involved));
}

function toggleFor(fighter: Fighter, involved: boolean): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "lok lok-involved inline-control combatant-control icon fa-solid fa-hand-fist";
  button.dataset.tooltipText = button.ariaLabel = t("LOK.Round.Involved", { name: fighter.name });
  button.ariaPressed = String(involved);
  button.addEventListener("click", (event) => {
    // The row has a click action of its own.
    event.stopPropagation();
    mark(fighter, !involved);
  });
  return button;
}

function addToggles(element: HTMLElement, combat: Combat.Stored | null): void {
  for (const stale of element.querySelectorAll(".lok-involved")) stale.remove();
  if (!game.user.isGM || !combat) return;
  const fought = fightersThisRound(combat);
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const fighter = fighterIn(row, combat);
    if (fighter) row.querySelector(".combatant-controls")?.prepend(toggleFor(fighter, fought.has(fighter.actor.uuid)));
  }
}

function menuEntries(tracker: { viewed: Combat.Stored | null }): MenuEntry[] {
  return [true, false].map((involved) => ({
    label: involved ? "LOK.Menu.Fought" : "LOK.Menu.DidNotFight",
    icon: "fa-solid fa-hand-fist",
    visible: (row) => {
      const fighter = fighterIn(row, tracker.viewed);
      return fighter !== undefined && fightersThisRound(fighter.combat).has(fighter.actor.uuid) !== involved;
    },
    onClick: (_event, row) => {
      const fighter = fighterIn(row, tracker.viewed);
      if (fighter) mark(fighter, involved);
    },
  }));
}

/** Gives the GM a switch in each row, and a line in its menu, for whether that combatant has fought this round. */
export function registerTrackerHooks(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => addToggles(element, viewed as Combat.Stored | null));
  addCombatantMenu(menuEntries);
}
