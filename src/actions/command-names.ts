// Whom and what a command names.
import type { SkillItem } from "../data/item-types.ts";
import type { RollArguments } from "../formats/command/roll-arguments.ts";
import { writeActor } from "../formats/command/tokens.ts";
import { matchName } from "../formats/name-index.ts";
import { foldName } from "../formats/names.ts";
import { Refusal, unwrap } from "../foundry/refusal.ts";
import { loadLibrary } from "../library/library.ts";
import { party, presentParty } from "../world/actors.ts";
import { chosen, keepingMoment } from "../world/moment.ts";
import { actorThatActs, hasSeveralTokens, sceneTokenActors, selectedActors } from "../world/tokens.ts";
import { matchTrait, type Trait } from "../world/traits.ts";
import type { Question } from "./requests.ts";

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

/** An unlinked token outside the combat answers to its own name only if nobody else does. */
function actorNamed(name: string): Actor.Implementation {
  const candidates = namedActors();
  const found = matchName(name, candidates);
  if (found.ok) return actorThatActs(found.value.actor);
  const tokens = sceneTokenActors()
    .filter(({ isOwner }) => isOwner)
    .map((actor) => ({ name: actor.token?.name ?? "", actor }));
  const pool = found.reason.code === "LOK.Format.NameAmbiguous" ? candidates : tokens;
  const namesakes = pool.filter((other) => other.actor.token && foldName(other.name) === foldName(name));
  const selected = namesakes.filter(({ actor }) => selectedActors().includes(actor));
  const [only, second] = selected.length ? selected : namesakes;
  if (second) throw new Refusal("LOK.Refusal.SelectOne", { name: second.name });
  return (only ?? unwrap<(typeof tokens)[number]>(found)).actor;
}

export function actorsNamed(names: readonly string[]): Actor.Implementation[] {
  return [...new Set(names.map(actorNamed))];
}

/** For a change to health, which on a base actor would reach every one of its tokens. */
export function woundedNamed(names: readonly string[]): Actor.Implementation[] {
  const actors = actorsNamed(names);
  const base = actors.find(hasSeveralTokens);
  if (base) throw new Refusal("LOK.Refusal.SelectOne", { name: base.name });
  return actors;
}

/** With no names, `members`: by default, the party without those who are sitting out. */
export function namedOrParty(names: readonly string[], members = presentParty()): Actor.Implementation[] {
  if (names.length) return actorsNamed(names);
  if (!members.length) throw new Refusal(party().length ? "LOK.Refusal.AllAway" : "LOK.Refusal.NoParty");
  return members;
}

/** The selected token or assigned character; failing those, a player's only actor. */
export function speakingActor(): Actor.Implementation | undefined {
  const speaker = chosen("speaker");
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
  if (matchTrait(actors, name).ok) return;
  const [, stem = "", sign, digits] = /^(.*?)([+\-−]?)(\d{1,7})%?$/.exec(name) ?? [];
  const meant = digits ? owned(stem) : undefined;
  if (meant) throw new Refusal("LOK.Refusal.NeedsSign", { skill: meant.name, modifier: `${sign || "+"}${digits}` });
  for (const { name: actorName, actor } of namedActors()) {
    const skill = foldName(name).endsWith(` ${foldName(actorName)}`) && actor.skill(name.slice(0, -actorName.length));
    if (skill) throw new Refusal("LOK.Refusal.NeedsAt", { skill: skill.name, actor: writeActor(actorName) });
  }
}

/** The library is not fetched for the whole name of an owned skill or an attribute, which no listed skill can beat. */
export async function traitNamed(actors: readonly Actor.Implementation[], name: string): Promise<Trait> {
  const known = matchTrait(actors, name);
  if (known.ok && foldName(known.value.name) === foldName(name)) return known.value;
  return unwrap(matchTrait(actors, name, (await keepingMoment(loadLibrary())).index));
}

/** Whether `hidden` came straight after the skill's name, and so may have been part of it. */
export function hidesFirst({ modifiers, hidden }: Pick<RollArguments, "modifiers" | "hidden">): boolean {
  return hidden.length > 0 && !modifiers.length;
}

/** What `ask`, or one side of a contest, asks of the given actors. */
export async function questionOf(
  { skill, actors: _names, ...options }: RollArguments,
  actors: readonly Actor.Implementation[],
): Promise<Question> {
  if (typeof skill === "number") return { ...options, actors, what: skill };
  checkSkillName(actors, skill, hidesFirst(options));
  return { ...options, actors, what: await traitNamed(actors, skill) };
}
