import type { Mention } from "../../data/card-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Audience } from "../../foundry/v14.ts";
import type { AttributeScore } from "../../rules/attributes.ts";
import type { Modifier } from "../../rules/skill.ts";
import { scoreOf } from "../../world/attributes.ts";
import { audienceOfRoll } from "../../world/audiences.ts";
import { answerTo, entryAnswering, type RollCard, type RollRequest } from "../../world/cards.ts";
import { attributeEffectsOf, effectModifiersOf } from "../../world/effects.ts";
import type { Moment } from "../../world/moment.ts";
import { mentionOf } from "../../world/naming.ts";
import { requireSkill } from "../../world/skills.ts";
import type { Trait } from "../../world/traits.ts";
import { checkedModifiers, checkedNumber, checkedText } from "../arguments.ts";

/** A skill or an attribute; an owned skill's key or name; or a bare number to roll against. */
export type Rollable = Trait | string | number;

export interface RollOptions {
  modifiers?: Modifier[];
  /** False for a roll that teaches nothing. */
  learning?: boolean;
  messageMode?: string;
  /** GM only: modifiers that stay in this browser. */
  hidden?: Modifier[];
  note?: string;
  /** The request or the strike that this roll answers. */
  answers?: RollRequest | RollCard;
}

/** What a `lok.preRoll` listener may change. */
export interface RollConfig {
  readonly skill: SkillItem | undefined;
  readonly attribute: AttributeScore | undefined;
  modifiers: Modifier[];
  learning: boolean;
  messageMode: string;
}

/** All that is settled about a roll before its dice are thrown. */
export interface RollContext extends Omit<RollConfig, "messageMode"> {
  actor: Actor.Implementation | undefined;
  /** The level or bonus, or the number that the GM gave. Null for a skill that has no roll. */
  level: number | null;
  /** The effects that `level` includes. */
  effects: Modifier[];
  hidden: Modifier[];
  note: string;
  request: RollRequest | undefined;
  strike: RollCard | undefined;
  /** Whom a strike is aimed at. */
  targets: Mention[];
  audience: Audience;
  /** Chosen now, so that the entry can name the card. */
  cardId: string;
}

function ownTrait(actor: Actor.Implementation, what: Trait | string): Partial<Pick<RollConfig, "skill" | "attribute">> {
  if (typeof what === "string") return { skill: requireSkill(actor, what) };
  return what.type === "attribute" ? { attribute: scoreOf(actor, what) } : { skill: requireSkill(actor, what.key) };
}

/** Checks the caller's options, and lets other modules change them. Gives nothing if a module cancels the roll. */
export function configureRoll(
  actor: Actor.Implementation | undefined,
  what: Rollable,
  options: RollOptions,
  { mode, targeted }: Moment,
): RollContext | undefined {
  const { answers, hidden = [] } = options;
  const note = checkedText(options.note);
  const request = answers?.type === "request" ? answers : undefined;
  const { skill, attribute } = actor && typeof what !== "number" ? ownTrait(actor, what) : {};
  if (actor && request && (answerTo(request.id, actor.uuid) || entryAnswering(request.id, actor))) {
    throw new Refusal("LOK.Refusal.AlreadyRolled", { name: actor.name });
  }
  if (hidden.length && skill && skill.type !== "skill") {
    throw new Refusal("LOK.Refusal.NotPercentage", { name: skill.name });
  }

  const config: RollConfig = {
    skill,
    attribute,
    modifiers: checkedModifiers(options.modifiers ?? []),
    learning: options.learning ?? true,
    messageMode: options.messageMode ?? mode,
  };
  /** A roll is about to be made. Listeners may change the config, or return false to cancel. */
  if (!Hooks.call("lok.preRoll", actor, config)) return undefined;

  return {
    actor,
    skill,
    attribute,
    level: skill ? skill.system.level : (attribute?.level ?? checkedNumber(what)),
    effects: skill ? effectModifiersOf(skill) : actor && attribute ? attributeEffectsOf(actor, attribute) : [],
    modifiers: checkedModifiers(config.modifiers),
    hidden: hidden.length ? checkedModifiers(hidden) : [],
    learning: config.learning,
    note,
    request,
    strike: answers?.type === "request" ? undefined : answers,
    targets: skill?.system.stored.use === "strike" ? targeted.map(mentionOf) : [],
    audience: audienceOfRoll(actor, config.messageMode, answers),
    cardId: foundry.utils.randomID(),
  };
}
