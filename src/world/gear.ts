import { GearData } from "../data/gear-data.ts";
import { type GearItem, gearOf, isItemOf, isSkill, type SkillItem } from "../data/item-types.ts";
import { NameIndex } from "../formats/name-index.ts";
import { Refusal } from "../foundry/refusal.ts";
import { findSkill } from "./skills.ts";

/** A piece of gear or a skill that has a damage formula. */
export interface DamageSource {
  id: string;
  name: string;
  formula: string;
}

function sourceOf({ id, name, system }: GearItem | SkillItem): DamageSource[] {
  const formula = system instanceof GearData ? system.damage : system.stored.damage;
  return formula ? [{ id: id ?? "", name, formula }] : [];
}

/** The weapons that a strike wields, and then its own damage. A stowed weapon is offered only if nothing else is. */
export function damageSourcesOf(skill: SkillItem): DamageSource[] {
  const weapons = skill.actor
    ? gearOf(skill.actor).filter(({ system }) => system.skill === skill.key && system.quantity > 0)
    : [];
  const ready = [...weapons.filter(({ system }) => system.equipped), skill].flatMap(sourceOf);
  return ready.length ? ready : weapons.flatMap(sourceOf);
}

/** By an Item's id, a weapon's name, or the name of a strike, which stands for its first weapon. */
export function requireDamageSource(actor: Actor.Implementation, name: string): DamageSource {
  const item = actor.items.get(name);
  const weapon = new NameIndex(gearOf(actor).filter(({ system }) => system.damage)).find(name);
  const skill = findSkill(actor, name);
  const own = isSkill(item) || isItemOf(item, "gear") ? item : weapon;
  const [source] = own ? sourceOf(own) : skill ? damageSourcesOf(skill) : [];
  if (!source) throw new Refusal("LOK.Refusal.NoDamage", { name: actor.name, item: item?.name ?? name });
  return source;
}

export function requireGear(actor: Actor.Implementation, itemId: string): GearItem {
  const item = actor.items.get(itemId);
  if (!isItemOf(item, "gear")) throw new Refusal("LOK.Refusal.GearGone");
  return item;
}

/** The piece of an actor's gear that holds an effect, if it is stowed or none is left. */
export function idleGearOf({ parent }: { parent: unknown }): GearItem | undefined {
  return isItemOf(parent, "gear") && parent.actor && !parent.system.isInUse ? parent : undefined;
}
