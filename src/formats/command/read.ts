import { accept, acceptAll, refuse, type Result } from "../../rules/result.ts";
import { excerpt, nearestName } from "../names.ts";
import { type Award, type HealthAmount, readAward, readCoinPhrase, readHealthAmount } from "./amounts.ts";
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

export type Command =
  | { name: "help" | "party" | "import" | "characters" | "npcs" | "selftest" }
  | { name: "downtime"; on: boolean }
  | ({ name: "roll" | "ask" } & RollArguments)
  | { name: "who" | "common"; skill: string; threshold?: number; actors: string[]; note: string }
  | { name: "award"; award: Award; actors: string[]; note: string }
  | { name: "pay"; silver: number; actors: string[]; note: string }
  | ({ name: "damage" | "heal"; actors: string[]; note: string } & HealthAmount)
  | { name: "rest"; actors: string[]; note: string }
  | { name: "contest"; sides: RollArguments[]; note: string }
  | { name: "fought" | "recap"; actors: string[] };

/** The arguments of the example that each refusal shows. */
const EXAMPLES: Record<Command["name"], string> = {
  help: "",
  roll: "Cook -10 cart +5 good knife",
  ask: 'Cook -10 cart hidden -20 @"Old Tom"',
  who: "Horse Riding 50",
  common: 'Horse Riding 50 @"Old Tom"',
  award: '5 esp @"Old Tom" # saved the mill',
  pay: "3 gold 5 silver # the inn",
  damage: "2d6 @Guard",
  heal: "5 sp @Maglosh",
  rest: '@"Old Tom"',
  contest: "Sneak @Tessaly vs Notice -10 dark @Guard",
  fought: '@"Old Tom"',
  party: "",
  recap: '@"Old Tom"',
  import: "",
  characters: "",
  npcs: "",
  downtime: "on",
  selftest: "",
};
const NAMES = Object.keys(EXAMPLES) as Command["name"][];
const SWITCH_WORDS = new Map(
  Object.entries({ on: true, begin: true, start: true, off: false, end: false, stop: false }),
);

function splitCommand(message: string): { word: string; name?: Command["name"]; rest: string } | undefined {
  const text = commandText(message);
  if (text === undefined) return undefined;
  const [word = ""] = /^[^\s@#]*/.exec(text) ?? [];
  const typed = word.toLowerCase();
  const name = typed === "" || typed === "?" ? "help" : NAMES.find((known) => [typed, `${typed}s`].includes(known));
  return { word, name, rest: text.slice(word.length) };
}

function readWhoOrCommon(name: "who" | "common", { tokens, actors, note }: Arguments): Result<Command> {
  const phrase = readPhrase(tokens);
  if (!phrase.ok) return phrase;
  const words = phrase.value;
  const modifier = words.find((token): boolean => !isText(token));
  if (modifier) return refuseStray(modifier);
  const last = words.at(-1)?.kind === "number" ? words.pop() : undefined;
  const skill = joinWords(words);
  if (!skill) return refuse("LOK.Format.CommandSkill");
  if (!last) return accept({ name, skill, actors, note });
  const threshold = readCommandNumber(last.text);
  return threshold.ok ? accept({ name, skill, threshold: threshold.value, actors, note }) : threshold;
}

function readHealth(name: "damage" | "heal", { tokens, actors, note }: Arguments): Result<Command> {
  const phrase = readPhrase(tokens);
  if (!phrase.ok) return phrase;
  const amount = readHealthAmount(joinWords(phrase.value), name === "heal");
  if (amount.ok) return accept({ name, ...amount.value, actors, note });
  const start = phrase.value.findIndex(({ text }) => !/\d|^(?:hp|sp|mep|full)$/i.test(text));
  const isNameAfter = start > 0 && readHealthAmount(joinWords(phrase.value.slice(0, start)), name === "heal").ok;
  return isNameAfter ? refuseBareName(joinWords(phrase.value.slice(start))) : amount;
}

/** Each side, between one `vs` and the next, takes what `ask` takes. */
function readContest({ tokens, note }: Arguments): Result<Command> {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.kind === "word" && /^(?:vs\.?|versus)$/i.test(token.text)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  if (parts.length < 2) return refuse("LOK.Format.CommandSides");
  const sides = acceptAll(parts.map((part) => readRollArguments({ tokens: part, actors: actorsAmong(part), note })));
  return sides.ok ? accept({ name: "contest", sides: sides.value, note }) : sides;
}

function readDowntime([first, second]: readonly Token[]): Result<Command> {
  if (!first) return refuse("LOK.Format.CommandOnOrOff");
  const on = SWITCH_WORDS.get(first.text.toLowerCase());
  if (on === undefined) return refuse("LOK.Format.CommandDowntime", { text: excerpt(first.text) });
  return second ? refuseStray(second) : accept({ name: "downtime", on });
}

function readNamed(name: Command["name"], rest: string): Result<Command> {
  if (name === "help") return accept({ name });
  const read = readArguments(rest);
  if (!read.ok) return read;
  const { tokens, actors, note } = read.value;
  if (name === "roll" || name === "ask") {
    const roll = readRollArguments(read.value);
    return roll.ok ? accept({ name, ...roll.value }) : roll;
  }
  if (name === "who" || name === "common") return readWhoOrCommon(name, read.value);
  if (name === "award") {
    const award = readAward(tokens);
    return award.ok ? accept({ name, award: award.value, actors, note }) : award;
  }
  if (name === "pay") {
    const phrase = readPhrase(tokens);
    const silver = phrase.ok ? readCoinPhrase(phrase.value) : phrase;
    return silver.ok ? accept({ name, silver: silver.value, actors, note }) : silver;
  }
  if (name === "damage" || name === "heal") return readHealth(name, read.value);
  if (name === "contest") return readContest(read.value);
  if (name === "downtime") return readDowntime(tokens);
  if (name !== "fought" && name !== "recap" && name !== "rest")
    return tokens[0] ? refuseStray(tokens[0]) : accept({ name });
  const stray = tokens.find(({ kind }) => kind !== "actor");
  if (!stray) return accept(name === "rest" ? { name, actors, note } : { name, actors });
  return tokens.every(isText) ? refuseBareName(joinWords(tokens)) : refuseStray(stray);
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
    if (!nearest) return refuse("LOK.Format.CommandUnknown", { text, usage: `/lok roll ${EXAMPLES.roll}` });
    return refuse("LOK.Format.CommandNear", { text, usage: `/lok ${nearest}` });
  }
  const tooLong = message.length > MAX_MESSAGE || rest.length > MAX_COMMAND;
  const command = tooLong ? refuse("LOK.Format.CommandTooLong", { limit: MAX_COMMAND }) : readNamed(name, rest);
  if (command.ok) return command;
  return refuse(command.reason.code, { ...command.reason.data, usage: `/lok ${name} ${EXAMPLES[name]}`.trim() });
}
