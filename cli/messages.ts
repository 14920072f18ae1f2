import type { Fault } from "../src/formats/skill-list/grid.ts";
import { columnLabel, FAULTS_SHOWN } from "../src/formats/skill-list/read.ts";
import type { Reason, Wording } from "../src/rules/result.ts";

/** A language file, nested as Foundry reads it. */
export interface Language {
  [key: string]: string | Language;
}

/** Each text under its full dotted key. */
export function flatten(language: Language): Map<string, string> {
  return new Map(
    Object.entries(language).flatMap(([key, value]): [string, string][] =>
      typeof value === "string" ? [[key, value]] : [...flatten(value)].map(([rest, text]) => [`${key}.${rest}`, text]),
    ),
  );
}

const NUMBERS = new Intl.NumberFormat("en", { useGrouping: "min2" });

export function inWords(value: Wording, language: Language): string {
  if (Array.isArray(value)) return value.map((item) => inWords(item, language)).join(", ");
  if (typeof value === "number") return NUMBERS.format(value);
  return typeof value === "string" ? value : explain(value, language);
}

/** The same words that Foundry would show in English. */
export function explain({ code, data = {} }: Reason, language: Language): string {
  const found = code
    .split(".")
    .reduce<Language[string] | undefined>((node, key) => (typeof node === "object" ? node[key] : undefined), language);
  const text = typeof found === "object" ? found[data.count === 1 ? "one" : "other"] : found;
  if (typeof text !== "string") return code;
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => inWords(data[name] ?? placeholder, language));
}

export function describeFault(fault: Fault, language: Language): string {
  const place = fault.row === null ? "" : `Row ${fault.row}${fault.column && `, column ${columnLabel(fault)}`}: `;
  return place + explain(fault.reason, language);
}

/** One line for each of the first hundred, and a count of the rest. */
export function describeFaults(faults: readonly Fault[], language: Language): string[] {
  const lines = faults.slice(0, FAULTS_SHOWN).map((fault) => describeFault(fault, language));
  const more = faults.length - lines.length;
  return more ? [...lines, `…and ${more} more, ${faults.length} in all.`] : lines;
}
