// Whom and what a command names.
import type { SkillItem } from "../../data/item-types.ts";
import { attributeNamed } from "../../formats/attributes.ts";
import { writeActor } from "../../formats/command/tokens.ts";
import { matchName } from "../../formats/name-index.ts";
import { foldName } from "../../formats/names.ts";
import { notify, Refusal, unwrap } from "../../foundry/refusal.ts";
import { loadLibrary } from "../../library/library.ts";
import { party, presentParty } from "../../world/actors.ts";
import { listedAttributes } from "../../world/attributes.ts";
import { findSkillAmong } from "../../world/skills.ts";
import { actorThatActs, selectedActors } from "../../world/tokens.ts";
import { adviceOnAttribute, findTraitAmong, type Trait } from "../../world/traits.ts";

/**
 * The actors that a command can name. They are only those that this user owns, so that a suggestion never gives away
 * an NPC. An unlinked token in the combat takes the place of its base actor, and a selected one that of its namesakes.
 */
function namedActors(): { name: string; actor: Actor.Implementation }[] {
  const nameOf = (actor: Actor.Implementation): string => actor.token?.name ?? actor.name;
  const fighting = (game.combat?.combatants.contents ?? []).flatMap(({ actor }) => (actor?.token ? [actor] : []));
  const fightingNames = new Set(fighting.map(nameOf));
  const selected = selectedActors().filter((actor) => actor.token && fightingNames.has(nameOf(actor)));
  const selectedNames = new Set(selected.map(nameOf));
  const actors = new Set([
    ...selected,
    ...fighting.filter((actor) => !selectedNames.has(nameOf(actor))),
    ...game.actors.filter(({ name }) => !fightingNames.has(name)),
  ]);
  return [...actors].filter(({ isOwner }) => isOwner).map((actor) => ({ name: nameOf(actor), actor }));
}

export function actorsNamed(names: readonly string[]): Actor.Implementation[] {
  const candidates = namedActors();
  return [...new Set(names.map((name) => actorThatActs(unwrap(matchName(name, candidates)).actor)))];
}

/** With no names, `members`: by default, the party without those who are sitting out. */
export function namedOrParty(names: readonly string[], members = presentParty()): Actor.Implementation[] {
  if (names.length) return actorsNamed(names);
  if (!members.length) throw new Refusal(party().length ? "LOK.Refusal.AllAway" : "LOK.Refusal.NoParty");
  return members;
}

/** The selected token or assigned character; failing those, a player's only actor. */
export function speakingActor(): Actor.Implementation | undefined {
  const speaker = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  if (speaker || game.user.isGM) return speaker ?? undefined;
  const owned = game.actors.filter(({ isOwner }) => isOwner);
  return owned.length === 1 ? owned[0] : undefined;
}

/**
 * Refuses, with advice, a name that only the command's form has spoiled: `Spot Hidden -10`, `Cook 10`, `Cook-10`, or
 * `Cook Maglosh`.
 */
export function checkSkillName(actors: readonly Actor.Implementation[], name: string, hidesFirst: boolean): void {
  const owned = (text: string): SkillItem | undefined => actors.map((actor) => actor.skill(text)).find(Boolean);
  const cut = hidesFirst ? owned(`${name} hidden`) : undefined;
  if (cut) throw new Refusal("LOK.Refusal.HiddenInName", { skill: cut.name });
  const [, stem = "", sign, digits] = /^(.*?)([+\-−]?)(\d{1,7})%?$/.exec(name) ?? [];
  const meant = digits && !findSkillAmong(actors, name).ok ? owned(stem) : undefined;
  if (meant) throw new Refusal("LOK.Refusal.NeedsSign", { skill: meant.name, modifier: `${sign || "+"}${digits}` });
  if (findSkillAmong(actors, name).ok) return;
  for (const { name: actorName, actor } of namedActors()) {
    const skill = foldName(name).endsWith(` ${foldName(actorName)}`) && actor.skill(name.slice(0, -actorName.length));
    if (skill) throw new Refusal("LOK.Refusal.NeedsAt", { skill: skill.name, actor: writeActor(actorName) });
  }
}

/** The library is fetched only if the name is not the whole name of an owned skill or an attribute. */
export async function traitNamed(actors: readonly Actor.Implementation[], name: string): Promise<Trait> {
  const isKnown = attributeNamed(listedAttributes(), name) || actors.some((actor) => actor.skill(name));
  const trait = unwrap(findTraitAmong(actors, name, isKnown ? undefined : (await loadLibrary()).index));
  const advice = adviceOnAttribute(name, trait);
  if (advice) notify("info", advice);
  return trait;
}
