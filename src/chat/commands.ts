import { postBatch } from "../actions/batch.ts";
import {
  actorsNamed,
  checkSkillName,
  hidesFirst,
  namedOrParty,
  questionOf,
  speakingActor,
  traitNamed,
  woundedNamed,
} from "../actions/command-names.ts";
import { markFought } from "../actions/fights/round-marks.ts";
import { awardOf, fillingOf, healthChangeOf, paymentOf, presetAwardOf } from "../actions/plans.ts";
import { setDowntime } from "../actions/points/downtime.ts";
import { postCard } from "../actions/post-card.ts";
import { postRecap } from "../actions/recap.ts";
import { postCommon, postWho } from "../actions/reports.ts";
import { ask, postContest, type Question } from "../actions/requests.ts";
import { rollInTurn } from "../actions/rolls/roll.ts";
import { ActorImporter } from "../apps/gm/actor-importer.ts";
import { PartyBoard } from "../apps/gm/party-board.ts";
import { SkillImporter } from "../apps/gm/skill-importer.ts";
import { type Command, type CommandName, COMMANDS, rowOfCommand } from "../formats/command/commands.ts";
import { commandName, readCommand } from "../formats/command/read.ts";
import { t } from "../foundry/i18n.ts";
import { notify, Refusal, unwrap } from "../foundry/refusal.ts";
import { typedEntries } from "../foundry/typed-entries.ts";
import { RESOURCES } from "../rules/changes.ts";
import { runSelftest } from "../selftest/run.ts";
import { party } from "../world/actors.ts";
import { onlyMe } from "../world/audiences.ts";
import { combatOf } from "../world/combatants.ts";
import { referenceTo } from "../world/naming.ts";
import { selectedActors } from "../world/tokens.ts";
import { levelOf, type Trait } from "../world/traits.ts";

type Named<Name extends CommandName> = Command & { name: Name };

export function mayRun(name: CommandName): boolean {
  return game.user.isGM || rowOfCommand(name).isForPlayers === true;
}

function help(): Promise<unknown> {
  const names = typedEntries(COMMANDS).flatMap(([name]) => (name !== "help" && mayRun(name) ? [name] : []));
  const lines = names.map((name) => ({ name: t(`LOK.Help.${name}.Form`), text: t(`LOK.Help.${name}.Text`) }));
  const rows = [...lines, { name: "", text: t("LOK.HelpNotes") }].map((line) => ({
    ...line,
    actor: "",
    hidden: false,
  }));
  return postCard("report", { title: t("LOK.HelpTitle"), rows }, { audience: onlyMe() });
}

async function rollCommand({ skill, actors, mode, ...options }: Named<"roll">): Promise<void> {
  const rollers = actors.length ? actorsNamed(actors) : [speakingActor()];
  const present = rollers.filter((actor) => actor !== undefined);
  const what = typeof skill === "number" ? skill : await traitToRoll(present, skill, hidesFirst(options));
  if (options.hidden.length && !game.user.isGM) throw new Refusal("LOK.Refusal.GmHides");
  const rolls = rollers.map((actor): [typeof actor, typeof what] => [actor, what]);
  await rollInTurn(rolls, { ...options, messageMode: mode });
}

/** Refuses before the first roll if anyone lacks the skill, so that a mistake changes nothing. */
async function traitToRoll(actors: readonly Actor.Implementation[], name: string, hides: boolean): Promise<Trait> {
  checkSkillName(actors, name, hides);
  if (!actors.length) throw new Refusal("LOK.Refusal.NoSpeaker");
  const trait = await traitNamed(actors, name);
  const lacking = actors.find((actor) => levelOf(actor, trait) === undefined);
  if (lacking) throw new Refusal("LOK.Refusal.Unlearned", { name: referenceTo(lacking).name, skill: trait.name });
  return trait;
}

async function foughtCommand({ actors }: Named<"fought">): Promise<void> {
  // During a fight, the party's members who are outside it would get a check at every use of the command.
  const isFightOn = !actors.length && (Boolean(game.combat?.round) || party().some(combatOf));
  const fighters = namedOrParty(actors).filter((actor) => !isFightOn || combatOf(actor));
  if (!fighters.length) throw new Refusal("LOK.Refusal.NobodyFights");
  await markFought(fighters);
  const names = fighters.filter(combatOf).map((actor) => referenceTo(actor).name);
  if (names.length) notify("info", t("LOK.Round.Marked", { names }));
}

async function knowledgeCommand({ name, skill, threshold, actors, note }: Named<"who" | "common">): Promise<unknown> {
  const asked = namedOrParty(actors, name === "who" ? party() : undefined);
  // In `Area 51` the number belongs to the name.
  const joined = `${skill} ${threshold}`;
  const isName = threshold !== undefined && asked.some((actor) => actor.skill(joined));
  if (!isName) checkSkillName(asked, skill, false);
  const found = await traitNamed(asked, isName ? joined : skill);
  return (name === "who" ? postWho : postCommon)(asked, found, isName ? undefined : threshold, note);
}

function awardCommand({ award, actors, note }: Named<"award">): Promise<void> {
  const recipients = namedOrParty(actors);
  if ("preset" in award) return postBatch(recipients, presetAwardOf(award.preset, award.times, note));
  return postBatch(recipients, awardOf(award.pool, award.amount, note));
}

function payCommand({ silver, actors, note }: Named<"pay">): Promise<void> {
  const payers = actors.length ? actorsNamed(actors) : [speakingActor()].filter((actor) => actor !== undefined);
  if (!payers.length) throw new Refusal("LOK.Refusal.NoPayer");
  return postBatch(payers, paymentOf(silver, note));
}

async function healthCommand({ name, amount, resource, actors, note }: Named<"damage" | "heal">): Promise<void> {
  const targets = actors.length ? woundedNamed(actors) : [...new Set(selectedActors())];
  if (!targets.length) throw new Refusal("LOK.Refusal.NoTarget", { name });
  return postBatch(targets, await healthChangeOf(name, amount, { resource, note }));
}

/** A side that names nobody is the party, without those who are on another side. */
async function contestCommand({ sides, note }: Named<"contest">): Promise<unknown> {
  const named = sides.map(({ actors }) => actorsNamed(actors));
  const questions: Question[] = [];
  for (const [index, side] of sides.entries()) {
    const actors = side.actors.length
      ? named[index]
      : namedOrParty([]).filter((actor) => !named.flat().includes(actor));
    questions.push(await questionOf(side, actors ?? []));
  }
  return postContest(questions, note);
}

const RUNNERS: { [Name in CommandName]: (command: Named<Name>) => unknown } = {
  help,
  roll: rollCommand,
  ask: async (command) => ask(await questionOf(command, namedOrParty(command.actors))),
  contest: contestCommand,
  who: knowledgeCommand,
  common: knowledgeCommand,
  award: awardCommand,
  pay: payCommand,
  damage: healthCommand,
  heal: healthCommand,
  rest: ({ actors, note }) =>
    postBatch(actors.length ? woundedNamed(actors) : namedOrParty([]), fillingOf("rest", RESOURCES, note)),
  fought: foughtCommand,
  party: () => new PartyBoard().open(),
  recap: ({ actors }) => postRecap(namedOrParty(actors, party())),
  downtime: ({ on }) => setDowntime(on),
  import: () => new SkillImporter().open(),
  characters: () => ActorImporter.show("character"),
  npcs: () => ActorImporter.show("npc"),
  selftest: runSelftest,
};

/** Runs one `/lok` line, as HTML or plain text. Rejects with a translated reason, having changed nothing. */
export async function runCommand(message: string): Promise<void> {
  const name = commandName(message);
  if (name && !mayRun(name)) throw new Refusal("LOK.Refusal.GmCommand", { name });
  const read = readCommand(message);
  if (!read) throw new Refusal("LOK.Refusal.NotCommand");
  const command = unwrap(read);
  await (RUNNERS[command.name] as (command: Command) => unknown)(command);
}
