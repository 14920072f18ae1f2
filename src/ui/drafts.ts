import { PartlySaved } from "../foundry/send.ts";

/**
 * Resets the fields that an action has used, at once, so that they cannot ride along with a second Enter or the next
 * action. A refusal that saved nothing puts them back.
 */
export async function useUp<Draft extends object>(
  app: { render(): Promise<unknown> },
  draft: Draft,
  reset: Partial<Draft>,
  action: Promise<unknown>,
): Promise<void> {
  const used = Object.fromEntries(Object.entries(draft).filter(([name]) => name in reset));
  Object.assign(draft, reset);
  try {
    await Promise.all([action, app.render()]);
  } catch (error) {
    if (!(error instanceof PartlySaved)) Object.assign(draft, used);
    await app.render();
    throw error;
  }
}
