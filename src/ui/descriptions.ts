// A skill's description is plain text, in which Foundry's links and ours work.
import { LINK } from "../formats/command/links.ts";
import { t } from "../foundry/i18n.ts";

/** `@UUID[…]` or `[[/…]]`, with an optional `{label}`. */
const ANY_LINK = /(?:@\w+\[[^\]]+\]|\[\[\/[^\]]+\]\])(?:\{([^}]+)\})?/g;

/** For a tooltip or a list, where a link cannot be followed. One of ours with no label may name what is secret. */
export function withoutLinks(description: string): string {
  return description
    .replace(LINK, (link, _command, label?: string) => label ?? (game.user.isGM ? link : t("LOK.Card.GmLink")))
    .replace(ANY_LINK, (link, label?: string) => label ?? link);
}

/** The description as safe HTML with working links, or blank if it has none. */
export async function linkedHTML(description: string): Promise<string> {
  if (!description.match(ANY_LINK) && !description.match(LINK)) return "";
  // An inline roll would be rolled anew for each viewer, at each redraw.
  const options = { rolls: false, embeds: false };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(foundry.utils.escapeHTML(description), options);
}
