import morphdom from "morphdom";
import { type Handlers, isHalfTyped, listen } from "./handlers.ts";

const listening = new WeakSet<HTMLElement>();

function isEditing(box: HTMLElement): boolean {
  return box.querySelector<HTMLElement & { open: boolean }>("prose-mirror")?.open ?? false;
}

function shouldUpdate(from: HTMLElement, to: HTMLElement): boolean {
  // An element with `data-keep`, such as an editor, draws itself. It is left alone until that attribute changes.
  if (from.dataset.keep !== undefined && to.dataset.keep !== undefined) {
    if (from.dataset.keep === to.dataset.keep || isEditing(from)) return false;
    from.replaceChildren();
    return true;
  }
  if (from.matches("details")) to.toggleAttribute("open", from.hasAttribute("open"));
  if (from === from.ownerDocument.activeElement && from.matches("input[type=text], input[type=search], textarea")) {
    const field = from as HTMLInputElement;
    if (isHalfTyped(field)) (to as HTMLInputElement).value = field.value;
    return true;
  }
  return !from.isEqualNode(to);
}

/** Changes only what differs, so scroll, focus and a half-typed value outlive a redraw. */
export function draw(root: HTMLElement, html: string, handlers: Handlers<string>): void {
  if (!listening.has(root)) listen(root, handlers);
  listening.add(root);
  const current = root.firstElementChild;
  if (!current) {
    root.innerHTML = html;
    return;
  }
  const focused = root.querySelector<HTMLElement>(":focus");
  morphdom(current, html, {
    getNodeKey: (node) => (node as Partial<HTMLElement>).dataset?.key,
    onBeforeElUpdated: shouldUpdate,
  });
  // Moving a row, as sorting by level may, drops its focus.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
}
