// A skill's description is plain text, in which Foundry's links and ours work.

/** `@UUID[…]` or `[[/…]]`, with an optional `{label}`. */
const LINK = /(?:@\w+\[[^\]]+\]|\[\[\/[^\]]+\]\])(?:\{([^}]+)\})?/g;

/** For a tooltip or a list, where a link cannot be followed. A link with no label stays as it was typed. */
export function withoutLinks(description: string): string {
  return description.replace(LINK, (link, label?: string) => label ?? link);
}

/** The description as safe HTML with working links, or blank if it has none. */
export async function linkedHTML(description: string): Promise<string> {
  if (!description.match(LINK)) return "";
  // An inline roll would be rolled anew for each viewer, at each redraw.
  const options = { rolls: false, embeds: false };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(foundry.utils.escapeHTML(description), options);
}
