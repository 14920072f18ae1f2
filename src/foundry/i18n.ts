import type { Reason } from "../rules/result.ts";
import type { TranslationKey } from "../rules/translation-key.ts";

/** Plain text, never markup: whatever shows it must escape it. */
export function t(key: TranslationKey, data: Reason["data"] = {}): string {
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

export function explain({ code, data }: Reason): string {
  return t(code, data);
}
