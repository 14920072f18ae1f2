// Tells the elements that our templates drew from those that a module added among them.

/** An attribute, so that it outlives a module's `innerHTML +=`. The outermost element has the value `root`. */
const OURS = "data-lok";

/** A module's elements that have been kept through a redraw. */
const survivors = new WeakSet<Node>();
const observed = new WeakSet<Element>();

/**
 * Parses a template's HTML in the main document, where Foundry's custom elements are defined. Parsed anywhere else,
 * an editor or a link that is bound for a detached window would stay inert.
 */
export function parse(html: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = html;
  for (const element of holder.querySelectorAll("*")) element.toggleAttribute(OURS, true);
  const root = holder.firstElementChild as HTMLElement;
  root.setAttribute(OURS, "root");
  return root;
}

export function drawnIn(container: Element): HTMLElement | null {
  return container.querySelector(`[${OURS}="root"]`);
}

/**
 * Whether a module put this element directly into one of ours. What an editor draws for itself does not count. Nor does
 * a wrapper around some of ours: keeping it would show what it holds twice.
 */
export function isFromModule(node: Node): boolean {
  const element = node as Element;
  if (node.nodeType !== Node.ELEMENT_NODE || element.hasAttribute(OURS)) return false;
  const isAmongOurs = element.parentElement?.hasAttribute(OURS) === true && !element.closest("[data-keep]");
  return isAmongOurs && !element.querySelector(`[${OURS}]`);
}

function removeOlderCopy(added: Node): void {
  if (!isFromModule(added) || survivors.has(added)) return;
  const shell = added.cloneNode();
  const siblings = [...(added.parentElement?.children ?? [])];
  siblings.find((sibling) => survivors.has(sibling) && shell.isEqualNode(sibling.cloneNode()))?.remove();
}

/**
 * Notes that a module's element outlived a redraw. Many modules add theirs again at every render, because most sheets
 * erase it. If this one does, the older copy goes.
 */
export function keepUntilReplaced(root: Element, node: Node): void {
  survivors.add(node);
  if (observed.has(root)) return;
  observed.add(root);
  const observer = new MutationObserver((records) =>
    records.forEach(({ addedNodes }) => addedNodes.forEach(removeOlderCopy)),
  );
  observer.observe(root, { childList: true, subtree: true });
}
