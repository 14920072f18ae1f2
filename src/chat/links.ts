import { onDemand } from "../foundry/on-demand.ts";
import { showRefusals } from "../foundry/refusal.ts";
import { addEnricher } from "../foundry/v14.ts";
import { dropPointerFocus, isRepeat } from "../ui/gestures.ts";
import { runCommand } from "./command.ts";

/** `[[/lok roll Cook -10]]`, with an optional `{label}`. */
const LINK = /\[\[(\/lok(?: [^\]]*)?)\]\](?:\{([^}]+)\})?/gi;

async function linkOf([, command = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  return (await onDemand(import("./commands/link-element.ts"))).linkElement(command, label);
}

function follow(event: Event): void {
  if ("key" in event && event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.stopPropagation();
  dropPointerFocus(event);
  if (isRepeat(event)) return;
  const { command = "" } = (event.currentTarget as HTMLElement).dataset;
  void showRefusals(() => runCommand(command));
}

function bind(element: HTMLElement): void {
  for (const type of ["click", "keydown"]) element.querySelector("a")?.addEventListener(type, follow);
}

export function registerLinks(): void {
  addEnricher({ id: "lok-command", pattern: LINK, enricher: linkOf, onRender: bind });
}
