import { accept, acceptAll, refuse, type Result } from "../../rules/result.ts";
import { excerpt, nearestName } from "../names.ts";
import { type HealthAmount, readAward, readCoinPhrase, readHealthAmount } from "./amounts.ts";
import { commandText, MAX_MESSAGE } from "./chat-text.ts";
import { readCommandNumber, readRollArguments, type RollArguments } from "./roll-arguments.ts";
import {
  actorsAmong,
  type Arguments,
  isText,
  joinWords,
  readArguments,
  readPhrase,
  refuseBareName,
  refuseStray,
  type Token,
} from "./tokens.ts";

const MAX_COMMAND = 2000;

/** One row for each command. Its refusals show `example`, and `read` reads its arguments. */
const COMMANDS = {
  help: { example: "", read: readNothing },
  roll: { example: "Cook -10 cart +5 good knife", read: readRollArguments },
  ask: { example: 'Cook -10 cart hidden -20 @"Old Tom"', read: readRollArguments },
  who: { example: "Horse Riding 50", read: onePhrase(readSkillAndThreshold) },
  common: { example: 'Horse Riding 50 @"Old Tom"', read: onePhrase(readSkillAndThreshold) },
  award: { example: '5 esp @"Old Tom" # saved the mill', read: onePhrase(readAward) },
  pay: { example: "3 gold 5 silver # the inn", read: onePhrase(readCoinPhrase) },
  damage: { example: "2d6 @Guard", read: onePhrase((words) => readHealth(words, false)) },
  heal: { example: "5 sp @Maglosh", read: onePhrase((words) => readHealth(words, true)) },
  rest: { example: '@"Old Tom"', read: readActorsAndNote },
  contest: { example: "Sneak @Tessaly vs Notice -10 dark @Guard", read: readContest },
  fought: { example: '@"Old Tom"', read: readActors },
  party: { example: "", read: readNothing },
  recap: { example: '@"Old Tom"', read: readActors },
  import: { example: "", read: readNothing },
  characters: { example: "", read: readNothing },
  npcs: { example: "", read: readNothing },
  downtime: { example: "on", read: readOnOrOff },
  selftest: { example: "", read: readNothing },
};
type Name = keyof typeof COMMANDS;
type Fields<N extends Name> = Extract<ReturnType<(typeof COMMANDS)[N]["read"]>, { ok: true }>["value"];

/** A command's name, with whatever its row reads. */
export type Command = { [N in Name]: { name: N } & Fields<N> }[Name];

const NAMES = Object.keys(COMMANDS) as Name[];
const SWITCH_WORDS = new Map(
  Object.entries({ on: true, begin: true, start: true, off: false, end: false, stop: false }),
);

function splitCommand(message: string): { word: string; name?: Name; rest: string } | undefined {
  const text = commandText(message);
  if (text === undefined) return undefined;
  const [word = ""] = /^[^\s@#]*/.exec(text) ?? [];
  const typed = word.toLowerCase();
  const name = typed === "" || typed === "?" ? "help" : NAMES.find((known) => [typed, `${typed}s`].includes(known));
  return { word, name, rest: text.slice(word.length) };
}

/** For a command that takes one phrase, such as an amount, with its actors and a note. */
function onePhrase<T>(read: (words: Token[]) => Result<T>) {
  return ({ tokens, actors, note }: Arguments): Result<T & Omit<Arguments, "tokens">> => {
    const phrase = readPhrase(tokens);
    const fields = phrase.ok ? read(phrase.value) : phrase;
    return fields.ok ? accept({ ...fields.value, actors, note }) : fields;
  };
}

function readSkillAndThreshold(words: Token[]): Result<{ skill: string; threshold?: number }> {
  const modifier = words.find((token): boolean => !isText(token));
  if (modifier) return refuseStray(modifier);
  const last = words.at(-1)?.kind === "number" ? words.pop() : undefined;
  const skill = joinWords(words);
  if (!skill) return refuse("LOK.Format.CommandSkill");
  if (!last) return accept({ skill });
  const threshold = readCommandNumber(last.text);
  return threshold.ok ? accept({ skill, threshold: threshold.value }) : threshold;
}

function readHealth(words: readonly Token[], isHealing: boolean): Result<HealthAmount> {
  const amount = readHealthAmount(joinWords(words), isHealing);
  const start = words.findIndex(({ text }) => !/\d|^(?:hp|sp|mep|full)$/i.test(text));
  const isNameAfter = !amount.ok && start > 0 && readHealthAmount(joinWords(words.slice(0, start)), isHealing).ok;
  return isNameAfter ? refuseBareName(joinWords(words.slice(start))) : amount;
}

/** Each side, between one `vs` and the next, takes what `ask` takes. */
function readContest({ tokens, note }: Arguments): Result<{ sides: RollArguments[]; note: string }> {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "word" && /^(?:vs\.?|versus)$/i.test(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  if (parts.length < 2) return refuse("LOK.Format.CommandSides");
  const sides = acceptAll(parts.map((part) => readRollArguments({ tokens: part, actors: actorsAmong(part), note })));
  return sides.ok ? accept({ sides: sides.value, note }) : sides;
}

function readOnOrOff({ tokens: [first, second] }: Arguments): Result<{ on: boolean }> {
  if (!first) return refuse("LOK.Format.CommandOnOrOff");
  const on = SWITCH_WORDS.get(first.text.toLowerCase());
  if (on === undefined) return refuse("LOK.Format.CommandDowntime", { text: excerpt(first.text) });
  return second ? refuseStray(second) : accept({ on });
}

function readActors({ tokens, actors }: Arguments): Result<{ actors: string[] }> {
  const stray = tokens.find(({ kind }) => kind !== "actor");
  if (!stray) return accept({ actors });
  return tokens.every(isText) ? refuseBareName(joinWords(tokens)) : refuseStray(stray);
}

function readActorsAndNote(given: Arguments): Result<{ actors: string[]; note: string }> {
  const read = readActors(given);
  return read.ok ? accept({ ...read.value, note: given.note }) : read;
}

function readNothing({ tokens: [stray] }: Arguments): Result<object> {
  return stray ? refuseStray(stray) : accept({});
}

/**
 * The sub-command's name, even if its arguments are wrong. A player is told that a command is the GM's before
 * anything else.
 */
export function commandName(message: string): string | undefined {
  return splitCommand(message)?.name;
}

/** Undefined for a message that is not a `/lok` command, which other packages may want. */
export function readCommand(message: string): Result<Command> | undefined {
  const parts = splitCommand(message);
  if (!parts) return undefined;
  const { word, name, rest } = parts;
  if (!name) {
    const nearest = nearestName(word, NAMES);
    const text = excerpt(word);
    if (!nearest) return refuse("LOK.Format.CommandUnknown", { text, usage: `/lok roll ${COMMANDS.roll.example}` });
    return refuse("LOK.Format.CommandNear", { text, usage: `/lok ${nearest}` });
  }
  const tooLong = message.length > MAX_MESSAGE || rest.length > MAX_COMMAND;
  // Whatever follows `help`, the help is shown.
  const given = tooLong
    ? refuse("LOK.Format.CommandTooLong", { limit: MAX_COMMAND })
    : readArguments(name === "help" ? "" : rest);
  const { example, read } = COMMANDS[name];
  const fields = given.ok ? read(given.value) : given;
  if (fields.ok) return accept({ name, ...fields.value } as Command);
  return refuse(fields.reason.code, { ...fields.reason.data, example: `/lok ${name} ${example}`.trim() });
}
