import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { draw } from "../../ui/draw.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { drawnIn } from "../../ui/markup.ts";

/** While 3D dice are rolling for its actor, an open sheet stays as it was. It is drawn again when they land. */
export function drawSheet(
  actor: Actor.Implementation | null,
  content: HTMLElement,
  html: string,
  handlers: Handlers<string>,
): void {
  if (!actor || !areDiceRolling(actor.uuid) || !drawnIn(content)) draw(content, html, handlers);
}
