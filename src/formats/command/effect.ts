import { takeWhile } from "es-toolkit/array";
import { accept, refuse, type Result } from "../../rules/result.ts";
import { excerpt } from "../names.ts";
import { readCommandNumber } from "./roll-arguments.ts";
import { joinWords, refuseStray, type Token } from "./tokens.ts";

export interface EffectArguments {
  condition: string;
  isOn: boolean;
  /** These two take the place of a listed condition's own. */
  percent?: number;
  rounds?: number;
}

const isWord = (token: Token | undefined, pattern: RegExp): boolean =>
  token?.kind === "word" && pattern.test(token.text);

/** `Poisoned`, `Poisoned off` or `Seasick -15 3 rounds`. The two numbers come in either order. */
export function readEffect(words: readonly Token[]): Result<EffectArguments> {
  const isOn = !isWord(words.at(-1), /^off$/i);
  const queue = words
    .slice(0, isWord(words.at(-1), /^(?:on|off)$/i) ? -1 : undefined)
    .filter((token, at) => !(isWord(token, /^for$/i) && words[at + 1]?.kind === "number"));
  const name = takeWhile(queue, ({ kind }) => kind === "word" || kind === "quoted");
  if (!name.length) return refuse("LOK.Format.CommandCondition");
  const read: EffectArguments = { condition: joinWords(name), isOn };
  queue.splice(0, name.length);
  for (let token = queue.shift(); token; token = queue.shift()) {
    const isCount = token.kind === "number" && isWord(queue[0], /^rounds?,?$/i);
    const field = isCount ? "rounds" : token.kind === "modifier" ? "percent" : undefined;
    if (token.kind === "number" && !isCount)
      return refuse("LOK.Format.CommandEffectNumber", { text: excerpt(token.text) });
    if (!field || !isOn || read[field] !== undefined) return refuseStray(token);
    const number = readCommandNumber(token.text);
    if (!number.ok) return number;
    read[field] = number.value;
    if (isCount) queue.shift();
  }
  return accept(read);
}
