import type { CardSystems, RollFacts } from "../../data/card-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { CombatRoll } from "../../dice/combat-roll.ts";
import { PercentileRoll } from "../../dice/percentile-roll.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { waitForAll } from "../../foundry/send.ts";
import type { Audience } from "../../foundry/v14.ts";
import { nextEntryId, rollEntryId } from "../../ledger/entry-ids.ts";
import type { EntryDetails, NewEntry } from "../../ledger/entry.ts";
import { natural20Reward } from "../../rules/combat.ts";
import { asPercentageSkill, lessonOf } from "../../rules/learning.ts";
import type { Modifier } from "../../rules/skill.ts";
import { learningRulesOf, learnsByUse, referenceTo } from "../../world/actors.ts";
import { audienceFor, audienceOf, currentMode, gmsAndOwners } from "../../world/audiences.ts";
import { answerTo, type ChatCard } from "../../world/cards.ts";
import { isHiddenFromPlayers } from "../../world/combatants.ts";
import { requireSkill } from "../../world/skills.ts";
import { checkedModifiers, checkedNumber } from "../arguments.ts";
import { setHiddenModifiers } from "../hidden-modifiers.ts";
import { postCard } from "../post-card.ts";
import { prepareRoundMark } from "../rounds.ts";
import { writeLedger } from "../write-ledger.ts";

export interface RollOptions {
  modifiers?: Modifier[];
  /** False for a roll that teaches nothing. */
  learning?: boolean;
  messageMode?: string;
  /** GM only: modifiers that stay in this browser. */
  hidden?: Modifier[];
  note?: string;
  /** The request or the strike that this roll answers. */
  answers?: ChatCard<"request"> | ChatCard<"combat">;
}

/** What `lok.preRoll` may change. */
export interface RollConfig {
  readonly skill: SkillItem | undefined;
  modifiers: Modifier[];
  learning: boolean;
  messageMode: string;
}

export type RollCard = ChatCard<"percentile"> | ChatCard<"combat"> | ChatCard<"use">;

interface Throw extends RollConfig {
  actor: Actor.Implementation | undefined;
  id: string;
  audience: Audience;
  note: string;
  answers: RollOptions["answers"];
}

interface Result {
  entry: NewEntry | null;
  post: () => Promise<RollCard>;
}

function audienceOfThrow(
  actor: Actor.Implementation | undefined,
  mode: string,
  answers: RollOptions["answers"],
): Audience {
  const chosen = audienceFor(mode);
  if (chosen.blind) return chosen;
  const isPublic = !chosen.whisper.length;
  if (actor && (isPublic ? isHiddenFromPlayers(actor) : answers?.type === "request")) return gmsAndOwners([actor]);
  return isPublic && answers?.type === "combat" ? audienceOf(answers) : chosen;
}

function rollFactsOf({ actor, skill, modifiers }: Throw, level: number, die: number): RollFacts {
  return {
    ...(actor ? referenceTo(actor) : { actor: "", name: game.user.name }),
    npc: actor?.type === "npc",
    key: skill?.key ?? "",
    skill: skill?.name ?? t("LOK.Roll.Unlearned"),
    die,
    level,
    modifiers,
  };
}

function proposalOf({ actor, id, answers }: Throw, details: EntryDetails): NewEntry | null {
  if (!actor || !details.changes.length) return null;
  if (answers?.type !== "request") return { id: rollEntryId(id), ...details };
  // Two people who answer at once name the same entry. A fumble has its own, or a gain would replace it and leave its SP lost.
  const subject = details.cause === "fumble" ? `${answers.id} fumble` : answers.id;
  return { id: nextEntryId(actor.system.ledger, "roll", actor.uuid, subject), ...details };
}

async function throwPercentile(cast: Throw, level: number): Promise<Result> {
  const { actor, skill, id, audience, note, answers } = cast;
  const roll = await PercentileRoll.against(level, cast.modifiers).evaluate({ allowInteractive: !audience.blind });
  const die = roll.total;
  const taught =
    actor && skill && lessonOf(die, asPercentageSkill(skill.system.asSkill), learningRulesOf(actor, cast.learning));
  // Changes to a pool or to SP do not say which skill they came from.
  const source = taught?.changes.some((change) => "key" in change) ? "" : (skill?.name ?? "");
  const entry = taught ? proposalOf(cast, { cause: taught.cause, note: source, die, changes: taught.changes }) : null;
  const facts: CardSystems["percentile"] = {
    ...rollFactsOf(cast, level, die),
    ...(answers?.type === "request" && !skill ? { skill: answers.system.skill } : {}),
    natural: skill?.system.natural ?? level,
    lesson: taught?.lesson ?? "unlearned",
    entry,
    note,
    request: answers?.type === "request" ? answers.id : "",
  };
  return { entry, post: () => postCard("percentile", facts, { id, audience, speaker: actor, roll }) };
}

async function throwCombat(cast: Throw, skill: SkillItem, bonus: number): Promise<Result> {
  const { actor, id, audience, note, answers } = cast;
  const roll = await CombatRoll.with(bonus, cast.modifiers).evaluate({ allowInteractive: !audience.blind });
  const die = roll.natural ?? 0;
  const { use = "" } = skill.system.stored;
  const changes = actor && learnsByUse(actor) ? natural20Reward(die, use) : [];
  const entry = proposalOf(cast, { cause: "natural20", note: skill.name, changes });
  const strike = answers?.type === "combat" ? { name: answers.system.name, total: answers.rolls[0]?.total ?? 0 } : null;
  const facts: CardSystems["combat"] = { ...rollFactsOf(cast, bonus, die), entry, use, note, strike };
  return { entry, post: () => postCard("combat", facts, { id, audience, speaker: actor, roll }) };
}

function describe({ actor, id, audience }: Throw, skill: SkillItem): Result {
  const facts = {
    actor: "",
    name: "",
    ...(actor && referenceTo(actor)),
    skill: skill.name,
    description: skill.system.description,
  };
  // With no dice there is nothing to keep from the user who acts.
  return {
    entry: null,
    post: () => postCard("use", facts, { id, audience: { ...audience, blind: false }, speaker: actor }),
  };
}

/** Asks other modules, then throws the dice. Nothing is sent yet; undefined means that a module cancelled. */
async function prepare(
  actor: Actor.Implementation | undefined,
  what: string | number,
  options: RollOptions,
): Promise<(Result & Throw) | undefined> {
  const { answers, hidden = [], note = "" } = options;
  const skill = typeof what === "number" ? undefined : actor && requireSkill(actor, what);
  if (actor && answers?.type === "request" && answerTo(answers.id, actor.uuid)) {
    throw new Refusal("LOK.Refusal.AlreadyRolled", { name: actor.name });
  }
  if (hidden.length && skill && skill.type !== "skill")
    throw new Refusal("LOK.Refusal.NotPercentage", { name: skill.name });
  const config: RollConfig = {
    skill,
    modifiers: checkedModifiers(options.modifiers ?? []),
    learning: options.learning ?? true,
    messageMode: options.messageMode ?? currentMode(),
  };
  /** A roll is about to be made. Listeners may change the config, or return false to cancel. */
  if (!Hooks.call("lok.preRoll", actor, config)) return undefined;

  const audience = audienceOfThrow(actor, config.messageMode, answers);
  const id = foundry.utils.randomID();
  const cast: Throw = { ...config, modifiers: checkedModifiers(config.modifiers), actor, id, audience, note, answers };
  if (hidden.length) await setHiddenModifiers(id, checkedModifiers(hidden));
  if (!skill) return { ...cast, ...(await throwPercentile(cast, checkedNumber(what))) };
  const { level } = skill.system;
  if (level === null) return { ...cast, ...describe(cast, skill) };
  return {
    ...cast,
    ...(await (skill.type === "skill" ? throwPercentile(cast, level) : throwCombat(cast, skill, level))),
  };
}

/** Uses a skill in whatever way its type calls for, or rolls against a bare number. */
export async function roll(
  actor: Actor.Implementation | undefined,
  what: string | number,
  options: RollOptions = {},
): Promise<RollCard | undefined> {
  let card: RollCard | undefined;
  if (actor) {
    await writeLedger(actor, async (current) => {
      const thrown = await prepare(current, what, options);
      if (!thrown) return {};
      const mark = thrown.skill?.system.isCombatSkill ? await prepareRoundMark(current) : undefined;
      return {
        // A blind roll changes nothing until the GM applies it.
        record: thrown.audience.blind ? null : thrown.entry,
        alongside: () => waitForAll([thrown.post().then((posted) => (card = posted)), mark?.()]),
      };
    });
  } else {
    card = await (await prepare(undefined, what, options))?.post();
  }
  /** A card has been posted, and its entry saved. Fires on the client that rolled. */
  if (card) Hooks.callAll("lok.roll", actor, card);
  return card;
}
