import { inNameOrder, t } from "../../../foundry/i18n.ts";
import { onDemand } from "../../../foundry/on-demand.ts";
import { Refusal } from "../../../foundry/refusal.ts";

function loadBasics() {
  return onDemand(import("../../../actions/points/basic-skills.ts"));
}

/** The sentence that offers the missing Basic Combat Skills, or blank. A sheet is still drawn while cut off. */
export async function basicsOffer(actor: Actor.Implementation, editable: boolean): Promise<string> {
  if (!editable || actor.pack || !game.socket.connected) return "";
  try {
    const missing = await (await loadBasics()).missingBasics(actor);
    const names = missing.sort(inNameOrder).map(({ name }) => name);
    return names.length ? t("LOK.Sheet.BasicsMissing", { names }) : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

export async function takeBasics(actor: Actor.Implementation): Promise<void> {
  return (await loadBasics()).learnBasics(actor);
}
