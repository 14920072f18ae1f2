import type { Target } from "../../data/card-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { Refusal } from "../../foundry/refusal.ts";
import type { Audience } from "../../foundry/v14.ts";
import { stableId } from "../../ledger/stable-id.ts";
import type { AttributeScore } from "../../rules/attributes.ts";
import type { Modifier } from "../../rules/skill.ts";
import { hasAnswered, nextAnswerId } from "../../world/answers.ts";
import { scoreOf } from "../../world/attributes.ts";
import { audienceFor, audienceOfRoll } from "../../world/audiences.ts";
import type { RollCard, RollRequest } from "../../world/cards.ts";
import { strikeAwaiting } from "../../world/defenses.ts";
import { attributeEffectsOf, effectModifiersOf } from "../../world/effects.ts";
import type { Moment } from "../../world/moment.ts";
import { nameOf } from "../../world/naming.ts";
import { requireSkill } from "../../world/skills.ts";
import { targetsAmong } from "../../world/targets.ts";
import type { Trait } from "../../world/traits.ts";
import { isBaseOfCopies } from "../../world/who.ts";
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
  /** Set in play, where a roll by the base of unlinked tokens changes nothing until it is applied. A method leaves it out. */
  isPlay?: true;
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
  targets: Target[];
  audience: Audience;
  /** Whether what the roll earns or costs waits for Apply. */
  isHeld: boolean;
  /** Whether only a hidden actor could make `audience` private. */
  openly: boolean;
  /** The id of the entry for an answer to a request or a strike. Otherwise blank. */
  answerId: string;
  /** Chosen now, so that the entry can name the card. A defense's comes from its entry's, so two at once are one card. */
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
  const { hidden = [] } = options;
  const note = checkedText(options.note);
  const { skill, attribute } = actor && typeof what !== "number" ? ownTrait(actor, what) : {};
  const use = skill?.system.stored.use;
  const answers = options.answers ?? (actor && use === "defense" ? strikeAwaiting(actor) : undefined);
  const [request, strike] = answers?.type === "request" ? [answers, undefined] : [undefined, answers];
  if (actor && answers && hasAnswered(answers.id, actor))
    throw new Refusal(request ? "LOK.Refusal.AlreadyRolled" : "LOK.Refusal.AlreadyDefended", { name: nameOf(actor) });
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

  const targets = use === "strike" && !answers ? targetsAmong(targeted, actor?.uuid) : [];
  const audience = audienceOfRoll(actor, config.messageMode, answers, targets);
  const answerId = actor && answers ? nextAnswerId(answers.id, actor) : "";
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
    strike,
    targets,
    audience,
    isHeld: audience.blind || Boolean(options.isPlay && actor && isBaseOfCopies(actor)),
    openly: !audienceFor(config.messageMode).whisper.length && !strike?.whisper.length,
    answerId,
    cardId: strike && answerId ? stableId(answerId) : foundry.utils.randomID(),
  };
}
