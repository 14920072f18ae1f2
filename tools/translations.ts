import { flatten, type Language } from "../cli/messages.ts";

/** A key, and what shows that more is joined to it at run time. */
const MENTION = /(labelPrefix: ["'`]|concat ["'])?\b(LOK\.[A-Za-z][\w.]*)(\$\{|["'] \+)?/g;

export interface Audit {
  missing: string[];
  unused: string[];
}

/**
 * Finds unused keys, and missing ones among those that are written out in full.
 * A key built from parts, as in `LOK.Cause.${cause}`, counts every key under its prefix as used. The compiler checks those.
 */
export function auditTranslations(
  language: Language,
  sources: readonly string[],
  documentTypes: Record<string, object>,
): Audit {
  const texts = flatten(language);
  const withoutForm = (key: string): string =>
    key.replace(/^(.*)\.(?:one|other)$/, (whole, stem: string) => (texts.has(`${stem}.one`) ? stem : whole));
  const keys = [...new Set([...texts.keys()].map(withoutForm))];
  const exact = new Set(
    Object.entries(documentTypes).flatMap(([name, types]) => Object.keys(types).map((type) => `TYPES.${name}.${type}`)),
  );
  const prefixes = new Set<string>();
  for (const [, before, key = "", after] of sources.flatMap((source) => [...source.matchAll(MENTION)])) {
    (before || after || key.endsWith(".") ? prefixes : exact).add(key);
  }
  const missing = [
    ...[...exact].filter((key) => !keys.includes(key)),
    ...[...prefixes].filter((prefix) => !keys.some((key) => key.startsWith(prefix))).map((prefix) => `${prefix}*`),
  ];
  const unused = keys.filter((key) => !exact.has(key) && ![...prefixes].some((prefix) => key.startsWith(prefix)));
  return { missing: missing.sort(), unused };
}
