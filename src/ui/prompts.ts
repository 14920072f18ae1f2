import { besideUser } from "../foundry/detached.ts";

/** The questions that are on screen. */
const asking = new Set<string>();

/**
 * Asks a yes-or-no question. While it is open, asking it again gives No at once, so that one Yes acts once.
 * The text is escaped, because Foundry takes it as HTML and it may quote a name.
 */
export async function confirm(title: string, question: string): Promise<boolean> {
  if (asking.has(question)) return false;
  asking.add(question);
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const options = { window: { title }, content, renderOptions: besideUser() };
  const answer = foundry.applications.api.DialogV2.confirm(options);
  return (await answer.finally(() => asking.delete(question))) === true;
}
