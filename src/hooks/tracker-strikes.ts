import { RollDialog } from "../apps/dialogs/roll-dialog.ts";
import { type SkillItem, skillsOf } from "../data/item-types.ts";
import { writeLevel } from "../formats/numbers.ts";
import { named } from "../foundry/i18n.ts";
import { type Control, idOf, listen, wantsModifiers } from "../ui/handlers.ts";
import { requireOwnedActor } from "../world/ownership.ts";
import { requireSkill } from "../world/skills.ts";

function strikeButton(actor: Actor.Implementation, { key, name, type, system: { level } }: SkillItem): HTMLElement {
  const button = document.createElement("button");
  button.type = "button";
  button.className = "lok-button";
  button.textContent = level === null ? name : named(name, writeLevel(level, type));
  button.dataset.click = "strike";
  button.dataset.id = actor.uuid;
  button.value = key;
  return button;
}

function strike(button: Control, event: Event): Promise<unknown> {
  const actor = requireOwnedActor(idOf(button));
  const skill = requireSkill(actor, button.value);
  return wantsModifiers(event) && skill.system.level !== null
    ? new RollDialog(actor, skill).open()
    : actor.rollSkill(skill.key);
}

/** A combatant's strikes, for its row in the tracker. */
export function strikesBar(actor: Actor.Implementation): HTMLElement | undefined {
  const strikes = skillsOf(actor).filter(({ system }) => system.stored.use === "strike");
  if (!strikes.length) return undefined;
  const bar = Object.assign(document.createElement("div"), { className: "lok lok-strikes" });
  bar.append(...strikes.map((skill) => strikeButton(actor, skill)));
  listen(bar, { strike });
  // The row has actions of its own, which select the token and open its sheet.
  for (const type of ["click", "dblclick"]) bar.addEventListener(type, (event) => event.stopPropagation());
  return bar;
}
