import { button, type Child, el, iconButton } from "../../common/dom.ts";
import { bindContextMenu, type ContextMenuEntry } from "../apps/context-menu.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import { CONFIG, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";

const CONTROL = "inline-control combatant-control";

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, hidden, initiative } = combatant;
  const controls = el("div", { class: "combatant-controls" });
  if (game.user.isGM) {
    controls.append(
      iconButton(
        `${hidden ? "Show" : "Hide"} ${name}`,
        "eye-slash",
        () => combatant.update({ hidden: !hidden }),
        CONTROL,
      ),
      iconButton(`Remove ${name}`, "trash", () => combatant.delete(), CONTROL),
    );
  }
  const mayRoll = initiative === null && combatant.isOwner;
  const score = mayRoll
    ? iconButton(`Roll initiative for ${name}`, "dice-d20", () => combat.rollInitiative(id), CONTROL)
    : String(initiative ?? "");
  const classes = `combatant ${combatant === combat.combatant ? "active" : ""} ${hidden ? "hide" : ""}`;
  return el(
    "li",
    { class: classes, "data-combatant-id": id, "data-action": "activateCombatant" },
    el("img", { class: "token-image", loading: "lazy", src: combatant.img ?? "", alt: "" }),
    el("div", { class: "token-name" }, el("strong", { class: "name ellipsis" }, name), controls),
    el("div", { class: "token-initiative" }, score),
  );
}

function turnControls(combat: Combat): Child[] {
  if (!game.user.isGM) return [combat.combatant?.isOwner && button("End Turn", () => combat.nextTurn())];
  const end = button("End Combat", () => combat.endCombat());
  if (!combat.started) return [button("Begin Combat", () => combat.startCombat()), end];
  return [
    iconButton("Previous Round", "backward-step", () => combat.previousRound()),
    iconButton("Previous Turn", "arrow-left", () => combat.previousTurn()),
    end,
    iconButton("Next Turn", "arrow-right", () => combat.nextTurn()),
    iconButton("Next Round", "forward-step", () => combat.nextRound()),
  ];
}

export async function createCombat(): Promise<Combat> {
  return (await CONFIG.Combat.documentClass.create({ active: true, scene: game.scenes.current?.id })) as Combat;
}

export function combatTracker(): Child[] {
  const { combat } = game;
  if (!combat) return [el("h2", {}, "No combat"), game.user.isGM && button("Create Combat", createCombat)];
  const rows = combat.turns.filter(({ visible }) => visible).map((combatant) => row(combat, combatant));
  return [
    el(
      "div",
      { class: "combat-tracker-header" },
      el("h2", { class: "encounter-title" }, combat.started ? `Round ${combat.round}` : "Not started"),
      game.user.isGM && button("Roll All", () => combat.rollAll()),
    ),
    el("ol", { class: "combat-tracker plain" }, ...rows),
    el("div", { class: "combat-controls" }, ...turnControls(combat)),
  ];
}

/** The hook is named after the tracker's class, and fires once, before `ready`. Only a GM has this menu. */
export function bindCombatantMenu(tracker: { element: HTMLElement }): void {
  if (!game.user.isGM) return;
  const remove: ContextMenuEntry = {
    label: "Remove Participant",
    icon: "fa-solid fa-trash",
    onClick: (_event, { dataset }) => game.combat?.combatants.get(dataset.combatantId)?.delete(),
  };
  const entries = [remove];
  Hooks.callAll("getCombatTrackerContextOptions", tracker, entries);
  bindContextMenu(tracker.element, ".combatant", entries);
}
