import type { Reason, Wording } from "../rules/result.ts";
import type { TranslationKey } from "../rules/translation-key.ts";

function formatsFor(lang: string) {
  return {
    lang,
    // Fields take only the digits 0 to 9, so numbers are shown in them too.
    numbers: new Intl.NumberFormat(lang, { numberingSystem: "latn", useGrouping: "min2" }),
    plurals: new Intl.PluralRules(lang),
    names: new Intl.Collator(lang, { numeric: true }),
    narrow: new Intl.ListFormat(lang, { style: "narrow" }),
    long: new Intl.ListFormat(lang),
  };
}

let made: ReturnType<typeof formatsFor> | undefined;

/** Intl's formatters are slow to make, so they are kept. */
function formats(): ReturnType<typeof formatsFor> {
  if (made?.lang !== game.i18n.lang) made = formatsFor(game.i18n.lang);
  return made;
}

/** In English `A, B, C`, or in the long style `A, B, and C`. */
export function joinList(items: readonly string[], style: "narrow" | "long" = "narrow"): string {
  return formats()[style].format(items);
}

/** The alphabetical order of the user's language, with `Guard 2` before `Guard 10`. */
export function compareNames(a: string, b: string): number {
  return formats().names.compare(a, b);
}

export function inNameOrder(a: { name: string }, b: { name: string }): number {
  return compareNames(a.name, b.name);
}

function isPhrase(value: unknown): value is Reason {
  return value instanceof Object && "code" in value;
}

/** A number, a list or a phrase, as the user's language writes it. */
export function inWords(value: Wording): string {
  // `|| 0` turns -0 into 0.
  if (typeof value === "number") return formats().numbers.format(value || 0);
  if (Array.isArray(value)) return joinList(value.map(inWords));
  // A refusal may quote whatever a macro has passed, so nothing else is taken to be a string.
  return isPhrase(value) ? explain(value) : String(value);
}

/**
 * Plain text, never markup: whatever shows it must escape it.
 * A text with plural forms, such as `one` and `other`, takes the form that suits `data.count`.
 */
export function t(key: TranslationKey, data: Reason["data"] = {}): string {
  const forms = typeof data.count === "number" ? [formats().plurals.select(data.count), "other"] : [];
  const plural = forms.map((form) => `${key}.${form}`).find((form) => game.i18n.has(form));
  const values = Object.entries(data).map(([name, value]) => [name, inWords(value)] as const);
  return game.i18n.format(plural ?? key, Object.fromEntries(values));
}

/** A name beside its number: `Cook 60`. */
export function named(name: Wording, value: Wording): string {
  return t("LOK.Change.Named", { name, value });
}

export function explain({ code, data }: Reason): string {
  return t(code, data);
}
