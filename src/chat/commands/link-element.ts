import { commandName, readCommand } from "../../formats/command/read.ts";
import { holdsHiddenModifier } from "../../formats/hidden-keyword.ts";
import { t } from "../../foundry/i18n.ts";
import { mayRun } from "./run.ts";

/**
 * The commands that may have a label, which change nothing but the log. Any other link shows its command, so that a
 * label cannot trick a GM into an award.
 */
const LABELLED = ["roll", "ask", "contest", "who", "common"];

/** Whether a command has a hidden modifier. One that cannot be read is assumed to, if it holds the word. */
function hidesModifier(command: string): boolean {
  const read = readCommand(command);
  if (!read?.ok) return /hidden/i.test(command) || holdsHiddenModifier(command);
  const rolls = "sides" in read.value ? read.value.sides : [read.value];
  return rolls.some((roll) => "hidden" in roll && roll.hidden.length > 0);
}

/** A link for a user who may run the command, and plain text for any other. */
export function linkElement(command: string, label: string | undefined): HTMLElement {
  const name = commandName(command) ?? "help";
  const wrapper = document.createElement("span");
  wrapper.className = "lok";
  const shown = LABELLED.includes(name) ? label : undefined;
  if (game.user.isGM || (mayRun(name) && !hidesModifier(command))) {
    // Not a <button>: Foundry disables those on a read-only page, such as a player's view of a journal.
    const link = wrapper.appendChild(document.createElement("a"));
    Object.assign(link, { role: "button", tabIndex: 0, className: "lok-link" });
    link.dataset.tooltipText = command;
    link.dataset.command = command;
    link.textContent = shown ?? command.replace(/^\/lok\s+/i, "");
  } else {
    wrapper.textContent = shown ?? t("LOK.Card.GmLink");
  }
  return wrapper;
}
