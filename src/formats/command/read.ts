import { type Pool, SKILL_POOLS } from "../../rules/changes.ts";
import { accept, refuse, type Result } from "../../rules/result.ts";
import { isCoinWord, readCoins } from "../coins.ts";
import { excerpt, nearestName } from "../names.ts";
import { chatText } from "./chat-text.ts";
import { readCommandNumber, readRollArguments, type RollArguments } from "./roll-arguments.ts";
import { type Arguments, isText, joinWords, readArguments, refuseBareName, refuseStray, type Token } from "./tokens.ts";

const MAX_COMMAND = 2000;
/** Room for the editor's markup around the longest command. */
const MAX_MESSAGE = 10 * MAX_COMMAND;

export type Award = { preset: "deed" | "session" | "downtime"; times: number } | { pool: Pool; amount: number };

export type Command =
  | { name: "help" | "party" | "import" | "characters" | "npcs" | "selftest" }
  /** With no `on`, it switches over. */
  | { name: "downtime"; on?: boolean }
  | ({ name: "roll" | "ask" } & RollArguments)
  | { name: "who" | "common"; skill: string; threshold?: number; actors: string[]; note: string }
  | { name: "award"; award: Award; actors: string[]; note: string }
  | { name: "pay"; silver: number; actors: string[]; note: string }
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
const PRESETS = ["deed", "session", "downtime"] as const;
const SWITCH_WORDS = new Map(
  Object.entries({ on: true, begin: true, start: true, off: false, end: false, stop: false }),
);

function splitCommand(message: string): { word: string; name?: Command["name"]; rest: string } | undefined {
  const text = chatText(message.slice(0, MAX_MESSAGE));
  const [head, word = ""] = /^\/lok(?:\s+|$)([^\s@#]*)/i.exec(text) ?? [];
  if (!head) return undefined;
  const typed = word.toLowerCase();
  const name = typed === "" || typed === "?" ? "help" : NAMES.find((known) => [typed, `${typed}s`].includes(known));
  return { word, name, rest: text.slice(head.length) };
}

/** The words of a command that takes one phrase, whether its actors come before or after them. */
function readPhrase(tokens: readonly Token[]): Result<Token[]> {
  const start = tokens.findIndex(({ kind }) => kind !== "actor");
  const rest = start < 0 ? [] : tokens.slice(start);
  const end = rest.findIndex(({ kind }) => kind === "actor" || kind === "flag");
  const phrase = rest.splice(0, end < 0 ? rest.length : end);
  const stray = rest.find(({ kind }) => kind !== "actor");
  return stray ? refuseStray(stray) : accept(phrase);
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

/** Words after the last coin can only be a name that lacks its @. */
function readCoinPhrase(phrase: readonly Token[]): Result<number> {
  const coins = readCoins(joinWords(phrase));
  const end = phrase.findLastIndex(({ text }) => isCoinWord(text)) + 1;
  const isNameAfter = !coins.ok && readCoins(joinWords(phrase.slice(0, end))).ok && phrase[end]?.kind !== "number";
  return isNameAfter ? refuseBareName(joinWords(phrase.slice(end))) : coins;
}

/** `session`, `downtime 3 weeks`, `10 esp`, `10esp`, `esp 10` or `3 gold`. */
function readAward(tokens: readonly Token[]): Result<Award> {
  const phrase = readPhrase(tokens);
  if (!phrase.ok) return phrase;
  if (phrase.value.some(({ text }) => isCoinWord(text))) {
    const silver = readCoinPhrase(phrase.value);
    return silver.ok ? accept({ pool: "silver", amount: silver.value }) : silver;
  }
  const words = joinWords(phrase.value)
    .replace(/(\d)(esp|csp|cp)$/i, "$1 $2")
    .split(" ");
  const lower = words.map((word) => word.toLowerCase());
  const preset = PRESETS.find((name) => lower.includes(name) || lower.includes(`${name}s`));
  const kind = preset ?? SKILL_POOLS.find((name) => lower.includes(name));
  if (!kind) return refuse("LOK.Format.CommandAward");
  const filler = [kind, `${kind}s`, ...(kind === "downtime" ? ["week", "weeks"] : [])];
  const rest = words.filter((word) => !filler.includes(word.toLowerCase()));
  const [text = preset && "1", extra] = rest.filter((word) => /\d/.test(word));
  if (extra) return refuseStray({ kind: "word", text: extra });
  const name = rest.filter((word) => !/\d/.test(word)).join(" ");
  if (name && text) return refuseBareName(name);
  if (!text) return refuse("LOK.Format.CommandAward");
  // `session 30` is far more likely to mean 30 ESP than 30 sessions.
  if (preset && preset !== "downtime" && text !== "1" && !words.includes(`${preset}s`)) {
    return refuse("LOK.Format.CommandPresetCount", { preset, text: excerpt(text) });
  }
  const count = readCommandNumber(text);
  if (!count.ok) return count;
  if (count.value < 1) return refuse("LOK.Format.CommandAmount", { text: excerpt(text) });
  const isPool = kind === "esp" || kind === "csp" || kind === "cp";
  return accept(isPool ? { pool: kind, amount: count.value } : { preset: kind, times: count.value });
}

function readDowntime([first, second]: readonly Token[]): Result<Command> {
  if (!first) return accept({ name: "downtime" });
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
  if (name === "downtime") return readDowntime(tokens);
  if (name !== "fought" && name !== "recap") return tokens[0] ? refuseStray(tokens[0]) : accept({ name });
  const stray = tokens.find(({ kind }) => kind !== "actor");
  if (!stray) return accept({ name, actors });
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
