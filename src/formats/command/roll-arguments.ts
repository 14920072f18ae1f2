import { accept, refuse, type Result } from "../../rules/result.ts";
import { type Modifier, NUMBER_LIMIT } from "../../rules/skill.ts";
import { holdsHiddenModifier, looksLikeHidden } from "../hidden-keyword.ts";
import { excerpt } from "../names.ts";
import { readInteger } from "../numbers.ts";
import { type Arguments, isText, joinWords, refuseStray, type Token } from "./tokens.ts";

const MODES = ["public", "gm", "blind"] as const;
export type ModeFlag = (typeof MODES)[number];

export interface RollArguments {
  /** A number is a level given by the GM, for something unlearned. */
  skill: string | number;
  modifiers: Modifier[];
  hidden: Modifier[];
  actors: string[];
  note: string;
  learning: boolean;
  mode?: ModeFlag;
}

export function readCommandNumber(text: string): Result<number> {
  const number = readInteger(text);
  return number.ok ? number : refuse("LOK.Format.CommandNumber", { text: excerpt(text), limit: NUMBER_LIMIT });
}

function isHiddenKeyword(token: Token | undefined): boolean {
  return token?.kind === "word" && /^hidden:?$/i.test(token.text);
}

/** Within a name, `hidden` is the keyword only before a number, so `Hidden Lore` needs no quotes. */
function takeSkill(queue: Token[]): Result<string | number> {
  const words: Token[] = [];
  for (let next = queue[0]; isText(next); next = queue[0]) {
    const after = queue[1]?.kind;
    if (isHiddenKeyword(next) && (after === "modifier" || after === "number")) break;
    words.push(next);
    queue.shift();
  }
  const name = joinWords(words);
  if (!name) return refuse("LOK.Format.CommandSkill");
  return words.length === 1 && words[0]?.kind === "number" ? readCommandNumber(name) : accept(name);
}

function takeLabel(queue: Token[]): string {
  const end = queue.findIndex((token) => (token.kind !== "word" && token.kind !== "quoted") || isHiddenKeyword(token));
  return joinWords(queue.splice(0, end < 0 ? queue.length : end));
}

function readFlags(tokens: readonly Token[]): Result<Pick<RollArguments, "learning" | "mode">> {
  const flags: Pick<RollArguments, "learning" | "mode"> = { learning: true };
  for (const { text } of tokens.filter(({ kind }) => kind === "flag")) {
    const flag = text.toLowerCase();
    const mode = MODES.find((name) => name === flag);
    if (flag === "no-learning") flags.learning = false;
    else if (!mode) return refuse("LOK.Format.CommandFlag", { text: excerpt(text) });
    else if (flags.mode && flags.mode !== mode) return refuse("LOK.Format.CommandModes");
    else flags.mode = mode;
  }
  return accept(flags);
}

/** `hiden` before a modifier, or a word with one joined to it, as in `hiden-20`. */
function misspeltKeyword(tokens: readonly Token[]): Token | undefined {
  return tokens.find((token, index) => {
    if (token.kind !== "word" || isHiddenKeyword(token)) return false;
    return holdsHiddenModifier(token.text) || (looksLikeHidden(token.text) && tokens[index + 1]?.kind === "modifier");
  });
}

/** Reads the arguments of `roll` and `ask`. A number without a sign is refused, or it would become part of a label. */
export function readRollArguments({ tokens, actors, note }: Arguments): Result<RollArguments> {
  const flags = readFlags(tokens);
  if (!flags.ok) return flags;
  if (holdsHiddenModifier(note)) return refuse("LOK.Format.CommandHiddenNote");
  const slip = misspeltKeyword(tokens);
  if (slip) return refuse("LOK.Format.CommandHiddenSlip", { text: excerpt(slip.text) });
  const queue = [...tokens];
  while (queue[0]?.kind === "actor" || queue[0]?.kind === "flag") queue.shift();
  const skill = takeSkill(queue);
  if (!skill.ok) return skill;
  const modifiers: Modifier[] = [];
  const hidden: Modifier[] = [];
  let list = modifiers;
  for (let token = queue.shift(); token; token = queue.shift()) {
    if (isHiddenKeyword(token)) list = hidden;
    else if (token.kind === "number") return refuse("LOK.Format.CommandSign", { text: excerpt(token.text) });
    else if (token.kind === "modifier") {
      const value = readCommandNumber(token.text);
      if (!value.ok) return value;
      list.push({ label: takeLabel(queue), value: value.value });
    } else if (token.kind === "word" || token.kind === "quoted") return refuseStray(token);
  }
  if (list === hidden && !hidden.length) return refuse("LOK.Format.CommandHidden");
  return accept({ skill: skill.value, modifiers, hidden, actors, note, ...flags.value });
}
