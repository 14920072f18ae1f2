import morphdom from "morphdom";
import { type Handlers, isHalfTyped, listen } from "./handlers.ts";
import { drawnIn, isFromModule, keepUntilReplaced, parse } from "./markup.ts";

const listening = new WeakSet<HTMLElement>();

function shouldUpdate(from: HTMLElement, to: HTMLElement): boolean {
  // An element with `data-keep`, such as an editor, draws itself. It is left alone until that attribute changes.
  if (from.dataset.keep !== undefined && to.dataset.keep !== undefined) {
    const isEditing = from.querySelector<HTMLElement & { open: boolean }>("prose-mirror")?.open;
    if (from.dataset.keep === to.dataset.keep || isEditing) return false;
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

/** Changes only what differs, so scroll, focus, a half-typed value and what modules have added outlive a redraw. */
export function draw(root: HTMLElement, html: string, handlers: Handlers<string>): void {
  if (!listening.has(root)) listen(root, handlers);
  listening.add(root);
  const current = drawnIn(root);
  if (!current) {
    root.append(parse(html));
    return;
  }
  const focused = root.querySelector<HTMLElement>(":focus");
  morphdom(current, parse(html), {
    // With a key, a module's element is never reused for one of ours.
    getNodeKey: (node) => {
      if (!isFromModule(node)) return (node as Partial<HTMLElement>).dataset?.key;
      keepUntilReplaced(current, node);
      return "from a module";
    },
    onBeforeNodeDiscarded: (node) => !isFromModule(node),
    onBeforeElUpdated: shouldUpdate,
  });
  // Moving a row, as sorting by level may, drops its focus.
  if (focused?.isConnected && !focused.matches(":focus")) focused.focus({ preventScroll: true });
}
