// Everyone in the game has the Basic Combat Skills, so an owner may take them for nothing.
import { type Library, loadLibrary } from "../../library/library.ts";
import type { LibrarySkill } from "../../library/pack-index.ts";
import { isBasicCombatSkill } from "../../rules/prerequisites.ts";
import { fillBasket } from "../../rules/purchase.ts";
import { needsSubject } from "../../rules/skill.ts";
import { fundsOf } from "../../world/actors.ts";
import { ownedSkillsOf } from "../../world/skills.ts";
import { learn } from "./purchases.ts";

/** Leaves out a family, which needs a subject, and any skill whose own prerequisites the actor would not meet. */
function missingFrom(actor: Actor.Implementation, { index, groups }: Library): LibrarySkill[] {
  const basics = index.skills.filter((skill) => isBasicCombatSkill(skill, groups) && !needsSubject(skill.name));
  const inOrder = basics.sort((a, b) => a.system.requires.length - b.system.requires.length);
  return fillBasket(inOrder, fundsOf(actor), ownedSkillsOf(actor), groups, "price").picks;
}

export async function missingBasics(actor: Actor.Implementation): Promise<LibrarySkill[]> {
  return missingFrom(actor, await loadLibrary());
}

/** Each is a purchase of its own, so after a lost write a second call takes only what is still missing. */
export async function learnBasics(actor: Actor.Implementation): Promise<void> {
  const library = await loadLibrary();
  for (const skill of missingFrom(actor, library)) await learn(actor, skill, library, { isBasic: true });
}
