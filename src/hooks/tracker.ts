import { setFoughtThisRound } from "../actions/fights/round-marks.ts";
import { RollDialog } from "../apps/dialogs/roll-dialog.ts";
import { type SkillItem, skillsOf } from "../data/item-types.ts";
import { writeLevel } from "../formats/numbers.ts";
import { named, t } from "../foundry/i18n.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { type MenuEntry, untypedHooks } from "../foundry/v14.ts";
import { type Control, idOf, listen, wantsModifiers } from "../ui/handlers.ts";
import { buttonElement } from "../ui/markup.ts";
import { learnsByUse } from "../world/actors.ts";
import { fightersThisRound } from "../world/combatants.ts";
import { requireOwnedActor } from "../world/ownership.ts";
import { requireSkill } from "../world/skills.ts";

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
  const className = "lok lok-involved inline-control combatant-control icon fa-solid fa-hand-fist";
  const label = t("LOK.Round.Involved", { name: fighter.name });
  const button = buttonElement({ className, ariaLabel: label, ariaPressed: String(involved) }, { tooltipText: label });
  button.addEventListener("click", (event) => {
    // The row has a click action of its own.
    event.stopPropagation();
    mark(fighter, !involved);
  });
  return button;
}

function strikeButton(actor: Actor.Implementation, { key, name, type, system: { level } }: SkillItem): HTMLElement {
  const textContent = level === null ? name : named(name, writeLevel(level, type));
  return buttonElement({ className: "lok-button", textContent, value: key }, { click: "strike", id: actor.uuid });
}

function strike(button: Control, event: Event): Promise<unknown> {
  const actor = requireOwnedActor(idOf(button));
  const skill = requireSkill(actor, button.value);
  return wantsModifiers(event) && skill.system.level !== null
    ? new RollDialog(actor, skill).open()
    : actor.rollSkill(skill.key);
}

/** A combatant's strikes, for its row in the tracker. */
function strikesBar(actor: Actor.Implementation): HTMLElement | undefined {
  const strikes = skillsOf(actor).filter(({ system }) => system.stored.use === "strike");
  if (!strikes.length) return undefined;
  const bar = Object.assign(document.createElement("div"), { className: "lok lok-strikes" });
  bar.append(...strikes.map((skill) => strikeButton(actor, skill)));
  listen(bar, { strike });
  // The row has actions of its own, which select the token and open its sheet.
  for (const type of ["click", "dblclick"]) bar.addEventListener(type, (event) => event.stopPropagation());
  return bar;
}

function addControls(element: HTMLElement, combat: Combat.Stored | null): void {
  for (const stale of element.querySelectorAll(".lok-involved, .lok-strikes")) stale.remove();
  if (!combat) return;
  const fought = fightersThisRound(combat);
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const controls = row.querySelector(".combatant-controls");
    const fighter = fighterIn(row, combat);
    if (fighter) controls?.prepend(toggleFor(fighter, fought.has(fighter.actor.uuid)));
    const actor = combat.combatants.get(row.dataset.combatantId ?? "")?.actor;
    const bar = actor?.isOwner && strikesBar(actor);
    if (bar) controls?.after(bar);
  }
}

function addMenuEntries(tracker: { viewed: Combat.Stored | null }, menu: MenuEntry[]): void {
  const entryFor = (involved: boolean): MenuEntry => ({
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
  });
  menu.push(entryFor(true), entryFor(false));
}

/** Gives owners a combatant's strikes, and the GM a switch and a menu line for whether it has fought this round. */
export function registerTrackerHooks(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => addControls(element, viewed as Combat.Stored | null));
  // Foundry's API pages name a `getCombatantContextOptions`, which never fires.
  untypedHooks().on("getCombatTrackerContextOptions", addMenuEntries);
}
