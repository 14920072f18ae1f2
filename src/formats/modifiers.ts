import { accept, refuse, type Result } from "../rules/result.ts";
import type { Modifier } from "../rules/skill.ts";
import { type Entry, quote, readQuoted, splitEntries, splitNumber } from "./named-numbers.ts";
import { excerpt } from "./names.ts";
import { readWhole } from "./numbers.ts";

const NUMBER_FIRST = /^([+\-−–—] ?\d[\d.,]*%?):? (.+)$/;
const MINUS_ATTACHED = /^(.*\p{L})([-−–]\d+%?)$/u;
/** A comma separates only next to a number, so `Soups, stews +5` keeps its label. */
const COMMA = /(?<=\d%?\)?),(?![\d.])|, (?=[+\-−–—]\d+%? )/;
const SIGNED_WORD = /(?:^|[ (])[+\-−–]\d/;

function splitModifier(text: string): Entry {
  const [, first, label] = NUMBER_FIRST.exec(text) ?? [];
  if (label) return { name: label, number: first };
  const entry = splitNumber(` ${text}`);
  if (entry.number) return entry;
  const [, name = text, number] = MINUS_ATTACHED.exec(text) ?? [];
  return { name, number };
}

/** `Baking +10; Brewing -5`. The number may also come first, as it does in a chat command. */
export function readModifiers(text: string): Result<Modifier[]> {
  const entries = splitEntries(text);
  if (!entries.ok) return entries;
  const modifiers: Modifier[] = [];
  for (const entry of entries.value) {
    const quoted = readQuoted(entry);
    const pieces = entry.split(COMMA).map((piece) => piece.trim());
    for (const { name, number } of quoted ? [quoted] : pieces.filter(Boolean).map(splitModifier)) {
      const runTogether = !quoted && SIGNED_WORD.test(name);
      if (!number || runTogether) return refuse("LOK.Format.ModifierForm", { text: excerpt(entry) });
      if (!name && !quoted) return refuse("LOK.Format.ModifierLabel", { text: number });
      const value = readWhole(number);
      if (!value.ok) return value;
      modifiers.push({ label: name, value: value.value });
    }
  }
  return accept(modifiers);
}

/** A label is quoted only when it would not read back as it is. */
export function writeModifiers(list: readonly Modifier[]): string {
  const entries = list.map(({ label, value }) => {
    const number = value < 0 ? `${value}` : `+${value}`;
    const read = readModifiers(`${label} ${number}`);
    const plain = !label.includes('"') && read.ok && read.value[0]?.label === label;
    return `${plain ? label : quote(label)} ${number}`;
  });
  return entries.join("; ");
}
