import { formatsFor, writeWording } from "../formats/wording.ts";
import type { Reason, Wording } from "../rules/result.ts";
import type { TranslationKey } from "../rules/translation-key.ts";

/** In English `A, B, C`, or in the long style `A, B, and C`. */
export function joinList(items: readonly string[], style: "narrow" | "long" = "narrow"): string {
  return formatsFor(game.i18n.lang)[style].format(items);
}

/** The alphabetical order of the user's language, with `Guard 2` before `Guard 10`. */
export function compareNames(a: string, b: string): number {
  return formatsFor(game.i18n.lang).names.compare(a, b);
}

export function inNameOrder(a: { name: string }, b: { name: string }): number {
  return compareNames(a.name, b.name);
}

/** A number, a list or a phrase, as the user's language writes it. */
export function inWords(value: Wording): string {
  return writeWording(value, game.i18n);
}

/** Plain text, never markup: whatever shows it must escape it. `data.count` chooses among plural forms. */
export function t(key: TranslationKey, data: Reason["data"] = {}): string {
  return inWords({ code: key, data });
}

/** A name beside its number: `Cook 60`. */
export function named(name: Wording, value: Wording): string {
  return t("LOK.Change.Named", { name, value });
}

export function explain({ code, data }: Reason): string {
  return t(code, data);
}
