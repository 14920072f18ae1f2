import { button, el } from "../../common/dom.ts";
import { localizeLabel } from "../i18n.ts";

export interface ContextMenuEntry {
  label: string;
  icon?: string;
  visible?: boolean | ((target: HTMLElement) => boolean);
  onClick: (event: Event, target: HTMLElement) => unknown;
}

let closeMenu = (): void => {};

/** The label is drawn as HTML, so it must not hold a user's text. */
function menuItem({ label, icon = "", onClick }: ContextMenuEntry, target: HTMLElement): HTMLElement {
  const choose = (event: Event): void => {
    closeMenu();
    onClick(event, target);
  };
  const item = button("", choose, { class: "context-item", role: "menuitem" });
  item.innerHTML = `<i class="${icon}" aria-hidden="true"></i>${localizeLabel(label)}`;
  return item;
}

function showMenu(items: HTMLElement[], { x, y }: MouseEvent, page: Document): void {
  closeMenu();
  const menu = page.body.appendChild(el("div", { id: "context-menu", role: "menu" }, ...items));
  menu.style.left = `${Math.min(x, page.body.clientWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(y, page.body.clientHeight - menu.offsetHeight)}px`;
  const listening = new AbortController();
  closeMenu = () => {
    listening.abort();
    menu.remove();
  };
  const options = { signal: listening.signal, capture: true };
  page.addEventListener("pointerdown", ({ target }) => menu.contains(target as Node) || closeMenu(), options);
  page.addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      closeMenu();
    },
    options,
  );
}

/** The entries are fixed when the menu is bound. Only `visible` is asked again each time that it opens. */
export function bindContextMenu(container: HTMLElement, selector: string, entries: ContextMenuEntry[]): void {
  container.addEventListener("contextmenu", (event) => {
    const target = (event.target as Element).closest<HTMLElement>(selector);
    if (!target) return;
    event.preventDefault();
    const shown = entries.filter(({ visible = true }) => (typeof visible === "function" ? visible(target) : visible));
    const items = shown.map((entry) => menuItem(entry, target));
    if (items.length > 0) showMenu(items, event, container.ownerDocument);
  });
}
