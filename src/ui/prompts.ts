import { delay } from "es-toolkit/promise";
import { besideUser, bringForward } from "../foundry/detached.ts";
import { documentAt } from "../foundry/uuid.ts";
import { stableId } from "../ledger/stable-id.ts";
import { standAsideFor } from "./controls/turns.ts";
import { watch } from "./refresh.ts";

const TYPING_MS = 100;

/** What a question is about. */
export interface Matter {
  /** Tells it from another that reads the same, such as a namesake's. */
  id: string;
  /** Whether there is nothing left to ask. The question then goes, as if the answer were No. */
  isOver?: () => boolean;
}

/** The ids of the questions that are being asked. */
const asking = new Set<string>();

export function bringQuestionsForward(): void {
  for (const id of asking) bringForward(id);
}

/** The text is escaped, because Foundry takes it as HTML and it may quote a name. */
async function ask(id: string, title: string, question: string, { isOver }: Matter): Promise<unknown> {
  // A question that has waited its turn must not take the focus in the middle of a number.
  while (document.querySelector("[data-unsent]:focus")) await delay(TYPING_MS);
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  const options = { id, window: { title }, content, renderOptions: besideUser() };
  const stopWatching = watch(() => isOver?.() && foundry.applications.instances.get(id)?.close());
  return foundry.applications.api.DialogV2.confirm(options).finally(stopWatching);
}

/** Asks a yes-or-no question. While it is open, asking it again brings it forward and gives No, so that one Yes acts once. */
export async function confirm(title: string, question: string, matter: Matter): Promise<boolean> {
  const id = `lok-question-${stableId(matter.id, question)}`;
  if (asking.has(id)) {
    bringForward(id);
    return false;
  }
  asking.add(id);
  return (await standAsideFor(ask(id, title, question, matter).finally(() => asking.delete(id)))) === true;
}

/** A question about a document, which goes with it. */
export function about({ uuid, pack }: { uuid: string; pack?: string | null }): Matter {
  return { id: uuid, isOver: () => !pack && !documentAt(uuid) };
}
