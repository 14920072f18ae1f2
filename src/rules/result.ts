import type { TranslationKey } from "./translation-key.ts";

/** What fills a placeholder: text, a number, a list, or a phrase that has a key of its own. */
export type Wording = string | number | Reason | Wording[];

/** Why something is refused: a key in `lang/` and the values for its placeholders. */
export interface Reason {
  code: TranslationKey;
  data?: Record<string, Wording>;
}

export type Result<T> = { ok: true; value: T } | { ok: false; reason: Reason };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: TranslationKey, data?: Reason["data"]): Result<never> {
  return { ok: false, reason: data ? { code, data } : { code } };
}

/** Every value, or else the first refusal. */
export function acceptAll<T>(results: readonly Result<T>[]): Result<T[]> {
  return results.find((result) => !result.ok) ?? accept(results.flatMap((result) => (result.ok ? [result.value] : [])));
}
