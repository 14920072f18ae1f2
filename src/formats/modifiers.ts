import { accept, refuse, type Result } from "../rules/result.ts";
import type { Modifier } from "../rules/skill.ts";
import { type NamedNumber, quote, readQuoted, splitNumber, splitPhrases } from "./named-numbers.ts";
import { excerpt } from "./names.ts";
import { readInteger } from "./numbers.ts";

const NUMBER_FIRST = /^([+\-−–—] ?\d[\d.,]*%?):? (.+)$/;
const MINUS_ATTACHED = /^(.*\p{L})([-−–]\d+%?)$/u;
/** A comma separates only next to a number, so `Soups, stews +5` keeps its label. */
const COMMA = /(?<=\d%?\)?),(?![\d.])|, (?=[+\-−–—]\d+%? )/;
const SIGNED_WORD = /(?:^|[ (])[+\-−–]\d/;

function splitModifier(text: string): NamedNumber {
  const [, first, label] = NUMBER_FIRST.exec(text) ?? [];
  if (label) return { name: label, number: first };
  const phrase = splitNumber(` ${text}`);
  if (phrase.number) return phrase;
  const [, name = text, number] = MINUS_ATTACHED.exec(text) ?? [];
  return { name, number };
}

/** `Baking +10; Brewing -5`. The number may also come first, as it does in a chat command. */
export function readModifiers(text: string): Result<Modifier[]> {
  const phrases = splitPhrases(text);
  if (!phrases.ok) return phrases;
  const modifiers: Modifier[] = [];
  for (const phrase of phrases.value) {
    const quoted = readQuoted(phrase);
    const pieces = phrase.split(COMMA).map((piece) => piece.trim());
    for (const { name, number } of quoted ? [quoted] : pieces.filter(Boolean).map(splitModifier)) {
      const runTogether = !quoted && SIGNED_WORD.test(name);
      if (!number || runTogether) return refuse("LOK.Format.ModifierForm", { text: excerpt(phrase) });
      if (!name && !quoted) return refuse("LOK.Format.ModifierLabel", { text: number });
      const value = readInteger(number);
      if (!value.ok) return value;
      modifiers.push({ label: name, value: value.value });
    }
  }
  return accept(modifiers);
}

/** A label is quoted only when it would not read back as it is. */
export function writeModifiers(list: readonly Modifier[]): string {
  const phrases = list.map(({ label, value }) => {
    const number = value < 0 ? `${value}` : `+${value}`;
    const read = readModifiers(`${label} ${number}`);
    const plain = !label.includes('"') && read.ok && read.value[0]?.label === label;
    return `${plain ? label : quote(label)} ${number}`;
  });
  return phrases.join("; ");
}
