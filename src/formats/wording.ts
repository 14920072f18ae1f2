// Numbers, lists and plurals in a language's own way, for Foundry and for the command line alike.
import { memoize } from "es-toolkit/function";
import type { Reason, Wording } from "../rules/result.ts";
import type { TranslationKey } from "../rules/translation-key.ts";

/** One language's texts, as `game.i18n` has them. */
export interface Texts {
  lang: string;
  has(key: string): boolean;
  format(key: string, values: Record<string, string>): string;
}

/** Intl's formatters are slow to make, so they are kept. */
export const formatsFor = memoize((lang: string) => ({
  // Fields take only the digits 0 to 9, so numbers are shown in them too.
  numbers: new Intl.NumberFormat(lang, { numberingSystem: "latn", useGrouping: "min2" }),
  plurals: new Intl.PluralRules(lang),
  names: new Intl.Collator(lang, { numeric: true }),
  narrow: new Intl.ListFormat(lang, { style: "narrow" }),
  long: new Intl.ListFormat(lang),
}));

function isPhrase(value: unknown): value is Reason {
  return value instanceof Object && "code" in value;
}

/** A phrase with plural forms, such as `one` and `other`, takes the form that suits its `count`. Any may have an `example`. */
export function writeWording(value: Wording, texts: Texts): string {
  const { numbers, narrow, plurals } = formatsFor(texts.lang);
  // `|| 0` turns -0 into 0. A minus sign is as wide as a plus.
  if (typeof value === "number") return numbers.format(value || 0).replace("-", "−");
  if (Array.isArray(value)) return narrow.format(value.map((item) => writeWording(item, texts)));
  // A refusal may quote whatever a macro has passed, so nothing else is taken to be a string.
  if (!isPhrase(value)) return String(value);
  const { code, data = {} } = value;
  const forms = typeof data.count === "number" ? [plurals.select(data.count), "other"] : [];
  const plural = forms.map((form) => `${code}.${form}`).find((form) => texts.has(form));
  const values = Object.entries(data).map(([name, filling]) => [name, writeWording(filling, texts)] as const);
  const { example, ...fillings } = Object.fromEntries(values);
  const text = texts.format(plural ?? code, fillings);
  return example ? texts.format("LOK.Format.WithExample" satisfies TranslationKey, { text, example }) : text;
}
