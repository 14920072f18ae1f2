import { besideUser, bringForward } from "../foundry/detached.ts";
import { standAsideFor } from "./controls/turns.ts";

/** The id of the window of each question that is on screen. */
const asking = new Map<string, string>();

export function bringQuestionsForward(): void {
  for (const id of asking.values()) bringForward(id);
}

/**
 * Asks a yes-or-no question. While it is open, asking it again brings it forward and gives No, so that one Yes acts once.
 * The text is escaped, because Foundry takes it as HTML and it may quote a name.
 */
export async function confirm(title: string, question: string): Promise<boolean> {
  if (asking.has(question)) {
    bringForward(asking.get(question));
    return false;
  }
  const id = `lok-question-${foundry.utils.randomID()}`;
  asking.set(question, id);
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const options = { id, window: { title }, content, renderOptions: besideUser() };
  const answer = foundry.applications.api.DialogV2.confirm(options);
  return (await standAsideFor(answer.finally(() => asking.delete(question)))) === true;
}
