import type { Reason, Result } from "../rules/result.ts";
import type { TranslationKey } from "../rules/translation-key.ts";
import { explain, t } from "./i18n.ts";

/** What the API rejects with when a rule or a permission says no. Its message is translated. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: TranslationKey;

  /** `subject` names the skill or field, for a reason that is worded to stand beside it. */
  constructor(code: TranslationKey, data?: Reason["data"], subject?: string) {
    const reason = t(code, data);
    super(subject ? t("LOK.Refusal.About", { subject, reason }) : reason);
    this.code = code;
  }
}

export function unwrap<T>(result: Result<T>, subject?: string): T {
  if (result.ok) return result.value;
  throw new Refusal(result.reason.code, result.reason.data, subject);
}

/** The reason as text, or nothing if there is none. */
export function reasonAgainst(result: Result<unknown>): string {
  return result.ok ? "" : explain(result.reason);
}

export function requireGM(): void {
  if (!game.user.isGM) throw new Refusal("LOK.Refusal.GmOnly");
}

/** Notifications are drawn as HTML, and ours quote names. */
export function notify(level: "info" | "warn", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** Runs an action, and gives its refusal if it is refused. Any other error is a bug, and is thrown. */
export async function refusalFrom(action: () => unknown): Promise<Refusal | undefined> {
  try {
    await action();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Runs what a user asked for, and shows a refusal instead of throwing it. Gives whether it went through. */
export async function showRefusals(action: () => unknown): Promise<boolean> {
  const refusal = await refusalFrom(action);
  if (refusal) notify("warn", refusal.message);
  return !refusal;
}
