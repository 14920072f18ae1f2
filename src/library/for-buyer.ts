import { isSkill, type SkillItem } from "../data/item-types.ts";
import { type AttributeValue, withLevelsFor } from "../formats/attribute-formula.ts";
import { Refusal } from "../foundry/refusal.ts";
import { sendToServer } from "../foundry/send.ts";
import type { Result } from "../rules/result.ts";
import type { Skill } from "../rules/skill.ts";
import { listedAttributes, scoreOf } from "../world/attributes.ts";
import { forgetPack, type LibrarySkill } from "./pack-index.ts";

/** What formulas are worked out from. Effects play no part. */
export function naturalAttributesOf(actor: Actor.Implementation): AttributeValue[] {
  return listedAttributes().map((attribute) => ({ ...attribute, value: scoreOf(actor, attribute).natural }));
}

/** A skill with the start and the maximum that this actor would get. */
export function forBuyer<Listed extends Skill>(actor: Actor.Implementation, skill: Listed): Result<Listed> {
  return withLevelsFor(skill, naturalAttributesOf(actor));
}

/** The one whole document that a purchase needs. Nobody pays a price that the list no longer asks. */
export async function fetchSource({ name, system, source }: LibrarySkill): Promise<SkillItem> {
  const item: unknown = isSkill(source) ? source : await sendToServer(() => fromUuid(source.uuid));
  if (isSkill(item) && item.system.cost === system.cost) return item;
  forgetPack(source.pack);
  throw new Refusal(isSkill(item) ? "LOK.Refusal.PriceChanged" : "LOK.Refusal.Unlisted", { name });
}
