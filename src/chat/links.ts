import { commandName } from "../formats/command.ts";
import { t } from "../foundry/i18n.ts";
import { attempt } from "../foundry/refusal.ts";
import { addEnricher } from "../foundry/v14.ts";
import { mayRun, runCommand } from "./commands.ts";

/** `[[/lok roll Cook -10]]`, with an optional `{label}`. */
const LINK = /\[\[(\/lok(?: [^\]]*)?)\]\](?:\{([^}]+)\})?/gi;

/** Commands that change nothing but the log. Any other shows its own words, so no label can trick a GM into it. */
const LABELLED = ["roll", "ask", "who", "common"];

function linkOf([, command = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const name = commandName(command) ?? "help";
  const wrapper = document.createElement("span");
  wrapper.className = "lok";
  const shown = LABELLED.includes(name) ? label : undefined;
  if (mayRun(name)) {
    const button = wrapper.appendChild(document.createElement("button"));
    Object.assign(button, { type: "button", className: "lok-link", title: command, value: command });
    button.textContent = shown ?? command.replace(/^\/lok\s+/i, "");
  } else {
    // The command may hold a hidden modifier.
    wrapper.textContent = shown ?? t("LOK.Card.GmLink");
  }
  return Promise.resolve(wrapper);
}

function onClick({ currentTarget }: Event): void {
  void attempt(() => runCommand((currentTarget as HTMLButtonElement).value));
}

export function registerLinks(): void {
  addEnricher({
    id: "lok-command",
    pattern: LINK,
    enricher: linkOf,
    onRender: (element) => element.querySelector("button")?.addEventListener("click", onClick),
  });
}
