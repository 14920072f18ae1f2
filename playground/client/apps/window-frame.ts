import { el } from "../../common/dom.ts";

export interface Position {
  width?: number | "auto";
  height?: number | "auto";
  left?: number;
  top?: number;
}

export interface WindowOptions {
  title: string;
  icon: string;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

const SIDEBAR_WIDTH = 300;
/** If less width than this is left beside the sidebar, windows may open over the sidebar. */
const MIN_TABLE_WIDTH = 400;
const MIN_SIZE = 160;
const MARGIN = 4;

let topLayer = 100;

/** One window's frame and header, with Foundry's class names. */
export class WindowFrame {
  readonly title = el("h1", { class: "window-title" });
  readonly content: HTMLElement;
  readonly header: HTMLElement;
  /** The detached window that it is in, if any. */
  windowId: string | undefined;

  constructor(
    readonly element: HTMLElement,
    readonly position: Position,
    options: WindowOptions,
  ) {
    const close = { type: "button", class: "header-control icon fa-solid fa-xmark", "data-action": "close" };
    const icon = options.icon && el("i", { class: `window-icon fa-fw ${options.icon}`, inert: true });
    // Without the role, every window's header would be another banner landmark.
    this.header = el("header", { class: "window-header", role: "none" }, icon, this.title);
    const detach = { ...close, class: "header-control icon fa-solid fa-up-right-from-square", "data-action": "detach" };
    if (options.resizable) this.header.append(el("button", { ...detach, "aria-label": "Detach or attach" }));
    this.header.append(el("button", { ...close, "aria-label": "Close Window" }));
    this.content = document.createElement(options.contentTag);
    this.content.classList.add("window-content", ...options.contentClasses);
    element.append(this.header, this.content);

    element.addEventListener("pointerdown", () => this.raise(), { capture: true });
    this.#onDrag(this.header, (box, x, y) => ({ left: box.left + x, top: box.top + y }));
    if (options.resizable) {
      const handle = element.appendChild(el("div", { class: "window-resize-handle" }));
      // A window of automatic height can be resized only sideways.
      this.#onDrag(handle, (box, x, y) => ({
        width: box.width + x,
        height: position.height === "auto" ? "auto" : box.height + y,
      }));
    }
  }

  raise(): void {
    this.element.style.zIndex = String(++topLayer);
  }

  /** Opens beside the sidebar rather than over it, since a seat may be only half a screen wide. */
  open(): void {
    const { innerWidth, innerHeight } = this.#view;
    const besideSidebar = !this.windowId && innerWidth - SIDEBAR_WIDTH >= MIN_TABLE_WIDTH;
    const table = besideSidebar ? innerWidth - SIDEBAR_WIDTH : innerWidth;
    const { width } = this.position;
    this.place({ width: typeof width === "number" ? Math.min(width, table - 2 * MARGIN) : width });
    const { offsetWidth, offsetHeight } = this.element;
    this.place({ left: (table - offsetWidth) / 2, top: (innerHeight - offsetHeight) / 3 });
    this.raise();
  }

  /** Keeps the window on the screen. Nothing calls this when its content grows. */
  place(changes: Position): void {
    const { innerWidth, innerHeight } = this.#view;
    const { width, height, left = 0, top = 0 } = Object.assign(this.position, changes);
    const { style } = this.element;
    style.width = typeof width === "number" ? `${Math.max(width, MIN_SIZE)}px` : "";
    style.height = typeof height === "number" ? `${Math.max(height, MIN_SIZE)}px` : "";
    style.left = `${Math.max(0, Math.min(left, innerWidth - this.element.offsetWidth))}px`;
    style.top = `${Math.max(0, Math.min(top, innerHeight - this.element.offsetHeight))}px`;
  }

  get #view(): Window {
    return this.element.ownerDocument.defaultView ?? window;
  }

  #onDrag(handle: HTMLElement, moved: (start: DOMRect, x: number, y: number) => Position): void {
    handle.addEventListener("pointerdown", (down) => {
      if ((down.target as Element).closest("button")) return;
      const start = this.element.getBoundingClientRect();
      const move = (event: PointerEvent): void => this.place(moved(start, event.x - down.x, event.y - down.y));
      handle.setPointerCapture(down.pointerId);
      handle.addEventListener("pointermove", move);
      handle.addEventListener("pointerup", () => handle.removeEventListener("pointermove", move), { once: true });
    });
  }
}
