// This runs in the page, on a window or on the chat log.

/** Every text of ours that is shown, read aloud or offered as a tooltip. What is in a field is the user's. */
export function textsOf(root) {
  const ours = root.matches("lok-card")
    ? [root]
    : root.matches(".lok")
      ? [root.querySelector(".window-title"), ...root.querySelectorAll(".window-content")]
      : [...root.querySelectorAll(".lok")];
  for (const { contentDocument } of root.querySelectorAll("iframe")) ours.push(contentDocument.body);
  const attributes = ["aria-label", "aria-description", "alt", "placeholder", "data-tooltip-text"];
  return ours
    .flatMap((part) => [part, ...part.querySelectorAll(":not(textarea, datalist *, prose-mirror *)")])
    .flatMap((element) => [
      ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
      ...attributes.map((name) => element.getAttribute(name) ?? ""),
    ])
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}
