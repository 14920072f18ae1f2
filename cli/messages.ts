import type { Fault } from "../src/formats/skill-list/table.ts";
import type { Reason } from "../src/rules/result.ts";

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

/** The same words that Foundry would show. */
export function explain({ code, data = {} }: Reason, language: Language): string {
  const text = code
    .split(".")
    .reduce<Language[string] | undefined>((node, key) => (typeof node === "object" ? node[key] : undefined), language);
  if (typeof text !== "string") return code;
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) => `${data[name] ?? placeholder}`);
}

export function describeFault({ row, column, reason }: Fault, language: Language): string {
  const place = row === null ? "" : `Row ${row}${column && `, column ${column}`}: `;
  return place + explain(reason, language);
}
