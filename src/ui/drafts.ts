import { Refusal } from "../foundry/refusal.ts";
import { PartlySaved } from "../foundry/send.ts";

function savedNothing(error: unknown): boolean {
  return error instanceof Refusal && !(error instanceof PartlySaved) && error.code !== "LOK.Refusal.ConnectionLost";
}

/**
 * Resets the fields that an action has used, at once, so that they cannot ride along with a second Enter or the next
 * action. A refusal that surely saved nothing puts back those in which nothing has been typed since.
 */
export async function useUp<Draft extends Record<string, unknown>>(
  app: { render(): Promise<unknown> },
  draft: Draft,
  reset: Partial<Draft>,
  action: Promise<unknown>,
): Promise<void> {
  const used = Object.entries(draft).filter(([name]) => name in reset);
  Object.assign(draft, reset);
  try {
    await Promise.all([action, app.render()]);
  } catch (error) {
    const untouched = used.filter(([name]) => draft[name] === reset[name]);
    if (savedNothing(error)) Object.assign(draft, Object.fromEntries(untouched));
    throw error;
  }
}
