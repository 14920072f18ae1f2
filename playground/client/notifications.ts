import { cleanHTML } from "../common/clean-html.ts";
import { el, iconButton } from "../common/dom.ts";
import type { Data } from "../common/objects.ts";
import { i18n } from "./i18n.ts";
import { strict } from "./strict.ts";

const LIFETIME_MS = 5000;
const MAX_SHOWN = 5;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

interface Notification {
  id: number;
  type: string;
  message: string;
}

export const notificationList = el("div", { id: "notifications", role: "status" });

/** Every notice so far, as it read on screen. Tests reach it as `playgroundNotices`. */
export const notices: { type: string; text: string }[] = [];

const idOf = (which: Notification | number): number => (typeof which === "number" ? which : which.id);

/** The default of `CONFIG.ui.notifications`. */
export class Notifications {
  readonly #shown = new Map<number, HTMLElement>();
  #lastId = 0;

  /** The message is HTML, so a name in it must be escaped by the caller. */
  notify(message: string | Error, type = "info", options: NotifyOptions = {}): Notification {
    let html = typeof message === "string" ? message : message.message;
    if (options.localize || options.format) html = i18n.localize(html, options.format);
    const id = ++this.#lastId;
    const notice = el("p", { class: `notification ${type}` });
    notice.innerHTML = cleanHTML(html);
    notices.push({ type, text: notice.textContent });
    if (options.permanent) {
      notice.classList.add("permanent");
      notice.append(iconButton("Dismiss", "xmark", () => this.remove(id)));
    } else {
      setTimeout(() => this.remove(id), LIFETIME_MS);
    }
    this.#shown.set(id, notificationList.appendChild(notice));
    this.#makeRoom();
    return strict({ id, type, message: html }, "Notification");
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  has(which: Notification | number): boolean {
    return this.#shown.has(idOf(which));
  }

  remove(which: Notification | number): void {
    this.#shown.get(idOf(which))?.remove();
    this.#shown.delete(idOf(which));
  }

  /** A permanent notice keeps its place, so five of them hide every later one, as in Foundry. */
  #makeRoom(): void {
    const oldest = [...this.#shown].find(([, notice]) => !notice.matches(".permanent"));
    if (oldest && this.#shown.size > MAX_SHOWN) this.remove(oldest[0]);
  }
}
strict(Notifications.prototype, "ui.notifications");
