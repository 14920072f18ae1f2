import { rowOfCommand } from "../formats/command/commands.ts";
import { commandName, readCommand } from "../formats/command/read.ts";
import { holdsHiddenModifier } from "../formats/hidden-keyword.ts";
import { t } from "../foundry/i18n.ts";
import { controlsIn } from "../ui/draw.ts";
import type { Handlers } from "../ui/handlers.ts";
import { mayRun, runCommand } from "./commands.ts";

/** `[[/lok roll Cook -10]]`, with an optional `{label}`. */
const LINK = /\[\[(\/lok(?: [^\]]*)?)\]\](?:\{([^}]+)\})?/gi;

/** Whether a command has a hidden modifier. One that cannot be read is assumed to, if it holds the word. */
function hidesModifier(command: string): boolean {
  const read = readCommand(command);
  if (!read?.ok) return /hidden/i.test(command) || holdsHiddenModifier(command);
  const rolls = "sides" in read.value ? read.value.sides : [read.value];
  return rolls.some((roll) => "hidden" in roll && roll.hidden.length > 0);
}

/** A link for a user who may run the command, and plain text for any other. */
async function linkOf([, command = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const name = commandName(command) ?? "help";
  const wrapper = document.createElement("span");
  wrapper.className = "lok";
  const shown = rowOfCommand(name).takesLabel ? label : undefined;
  if (game.user.isGM || (mayRun(name) && !hidesModifier(command))) {
    // Not a <button>: Foundry disables those on a read-only page, such as a player's view of a journal.
    const link = wrapper.appendChild(document.createElement("a"));
    Object.assign(link, { role: "button", tabIndex: 0, className: "lok-link" });
    Object.assign(link.dataset, { tooltipText: command, command, click: "follow" });
    link.textContent = shown ?? command.replace(/^\/lok\s+/i, "");
  } else {
    wrapper.textContent = shown ?? t("LOK.Card.GmLink");
  }
  return wrapper;
}

const HANDLERS: Handlers<"follow"> = { follow: ({ dataset: { command = "" } }) => runCommand(command) };

/** A link may stand in a sheet or a card, whose own handlers must not hear it. */
function bind(element: HTMLElement): void {
  controlsIn(element, { handlers: HANDLERS, redraw: () => undefined }).adopt(element);
  for (const type of ["click", "keydown"]) element.addEventListener(type, stopAtLink);
}

function stopAtLink(event: Event): void {
  if (event.type === "click" || event.defaultPrevented) event.stopPropagation();
}

export function registerLinks(): void {
  const enricher = { id: "lok-command", pattern: LINK, enricher: linkOf, onRender: bind };
  CONFIG.TextEditor.enrichers.push(enricher);
}
