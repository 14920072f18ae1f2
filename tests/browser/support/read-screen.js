// These run in the page, on a window or on the chat log.

/** Every text of ours that is shown, read aloud or offered as a tooltip. What is in a field is the user's. */
export function textsOf(root) {
  const ours = root.matches(".lok")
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

/** Translated text that is clipped, spills out of its box, or is broken within a word. */
export function cutOffIn(root) {
  const translated = /[À-ÖØ-öø-ʯḀ-ỿ]+/g;
  const pen = document.createElement("canvas").getContext("2d");
  const faults = [];
  const report = (fault, text) => text.match(translated) && faults.push(`${fault}: ${text.trim().slice(0, 60)}`);

  for (const element of root.querySelectorAll(".lok-view, .lok-view *")) {
    // What is one pixel wide is only for screen readers.
    if (!element.checkVisibility() || element.clientWidth === 1) continue;
    const style = getComputedStyle(element);
    if (element.matches("input, select")) {
      const text = element.selectedOptions?.[0]?.text ?? (element.value ? "" : (element.placeholder ?? ""));
      const arrow = element.matches("select") ? 16 : 0;
      const room = element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - arrow;
      pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      if (pen.measureText(text).width > room + 1) report("too long for its field", text);
      continue;
    }
    // A line that must not wrap may end in an ellipsis, if its tooltip has the rest.
    const isShortened = style.textOverflow === "ellipsis" && element.matches("[data-tooltip-text]");
    const isWide = element.scrollWidth > element.clientWidth + 1 && !element.matches("textarea, .lok-wide");
    const isTall = element.scrollHeight > element.clientHeight + 4 && /hidden|clip/.test(style.overflowY);
    if ((isWide || isTall) && !isShortened) report("cut off", element.textContent);

    for (const node of element.childNodes) {
      for (const { index, 0: word } of node.nodeType === Node.TEXT_NODE ? node.data.matchAll(translated) : []) {
        const range = document.createRange();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const [first, ...rest] = range.getClientRects();
        if (rest.some(({ top }) => top > first.top + first.height / 2)) report("broken", word);
      }
    }
  }
  return [...new Set(faults)];
}
