// Which of the skills that actors own differ from the world's list.
import { skillsOf } from "../data/item-types.ts";
import { SkillIndex } from "../formats/skill-index.ts";
import { type Correction, type Corrections, findCorrections, listedAs } from "../formats/skill-list/corrections.ts";
import { t } from "../foundry/i18n.ts";
import { notify } from "../foundry/refusal.ts";
import type { SkillCopy } from "../ledger/entry.ts";
import type { Skill } from "../rules/skill.ts";
import { ownedSkillsOf } from "../world/skills.ts";
import { tokenActorsOf } from "../world/tokens.ts";
import { naturalAttributesOf } from "./for-buyer.ts";
import { WORLD_PACK } from "./library.ts";
import { skillsInPack } from "./pack-index.ts";

export interface OwnedCopies extends Corrections<SkillCopy> {
  actor: Actor.Implementation;
}

const indexes = new WeakMap<object, SkillIndex>();

/** Copies follow the world's own list alone: a starter skill is only a suggestion, and may have been changed on purpose. */
export async function loadWorldList(): Promise<SkillIndex> {
  const skills = await skillsInPack(WORLD_PACK);
  const index = indexes.get(skills) ?? new SkillIndex(skills);
  indexes.set(skills, index);
  return index;
}

/** The world's actors, and then every unlinked token's, which show what is done to the first. */
export function allOwners(): Actor.Implementation[] {
  const bases = game.actors.contents;
  return [...bases, ...bases.flatMap((base) => tokenActorsOf(base))];
}

function correctionsOf(actor: Actor.Implementation, list: SkillIndex): Corrections<SkillCopy> {
  return findCorrections(ownedSkillsOf(actor), list, naturalAttributesOf(actor));
}

/** An unlinked token shows its base actor's copies. Only those that are its own, or need other values, count for it. */
export function ownedCopiesOf(actor: Actor.Implementation, list: SkillIndex): OwnedCopies {
  const { corrections, retyped } = correctionsOf(actor, list);
  const base = actor.token?.baseActor;
  if (!base) return { actor, corrections, retyped };
  const textOf = ({ copy: { id, name, system }, corrected }: Correction<SkillCopy>): string =>
    JSON.stringify([id, name, system, corrected]);
  const inherited = new Set(correctionsOf(base, list).corrections.map(textOf));
  return {
    actor,
    corrections: corrections.filter((correction) => !inherited.has(textOf(correction))),
    retyped: retyped.filter(({ id }) => !base.items.has(id)),
  };
}

/** How many copies differ in any way, maxima included. With `keys`, only the copies of those listed skills count. */
export async function countDiffering(keys?: ReadonlySet<string>): Promise<number> {
  const list = await loadWorldList();
  const counts = (copy: Skill): boolean => !keys || keys.has(listedAs(copy, list)?.system.key ?? "");
  const owners = allOwners().filter((actor) => skillsOf(actor).some(({ system }) => counts(system.asSkill)));
  return owners
    .map((actor) => ownedCopiesOf(actor, list))
    .flatMap(({ corrections, retyped }) => [
      ...corrections.filter(({ fields }) => fields.length).map(({ copy }) => copy),
      ...retyped,
    ])
    .filter(counts).length;
}

/** Tells the GM who has just changed these skills, if that leaves any copy behind. */
export async function reportDiffering(keys: readonly string[]): Promise<void> {
  const count = await countDiffering(new Set(keys));
  if (count) notify("info", t("LOK.Owned.Notice", { count }));
}
