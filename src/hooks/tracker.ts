import { foughtThisRound, setFoughtThisRound } from "../actions/round-marks.ts";
import { t } from "../foundry/i18n.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { learnsByUse } from "../world/actors.ts";
import { referenceTo } from "../world/naming.ts";

function toggleFor(combat: Combat.Stored, actor: Actor.Implementation): HTMLElement {
  const involved = foughtThisRound(combat, actor);
  const button = document.createElement("button");
  button.type = "button";
  button.className = "lok lok-involved inline-control combatant-control icon fa-solid fa-hand-fist";
  button.title = button.ariaLabel = t("LOK.Round.Involved", { name: referenceTo(actor).name });
  button.ariaPressed = String(involved);
  button.addEventListener("click", (event) => {
    // The row has a click action of its own.
    event.stopPropagation();
    void showRefusals(() => setFoughtThisRound(combat, actor, !involved));
  });
  return button;
}

/** Gives the GM a switch in each row for whether that combatant has fought this round. */
export function registerTrackerHook(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    for (const stale of element.querySelectorAll(".lok-involved")) stale.remove();
    if (!game.user.isGM || !viewed?.round) return;
    for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
      const actor = viewed.combatants.get(row.dataset.combatantId ?? "")?.actor;
      if (actor && learnsByUse(actor))
        row.querySelector(".combatant-controls")?.prepend(toggleFor(viewed as Combat.Stored, actor));
    }
  });
}
