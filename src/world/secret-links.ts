import { withSecretsMasked } from "../formats/command/links.ts";

/** A description or a biography as this user may read it in a text box. */
export function readableText(text: string): string {
  return game.user.isGM ? text : withSecretsMasked(text);
}
