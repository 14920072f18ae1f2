import type { TranslationKey } from "./translation-key.ts";

/** Why something is refused: a key in `lang/` and the values for its placeholders. */
export interface Reason {
  code: TranslationKey;
  data?: Record<string, string | number>;
}

export type Result<T> = { ok: true; value: T } | { ok: false; reason: Reason };

export function accept<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function refuse(code: TranslationKey, data?: Reason["data"]): Result<never> {
  return { ok: false, reason: data ? { code, data } : { code } };
}
