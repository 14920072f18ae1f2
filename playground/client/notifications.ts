import { cleanHTML } from "../common/clean-html.ts";
import { el } from "../common/dom.ts";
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

export const notificationList = el("div", { id: "notifications", role: "status" });

/** Every notice so far, as it read on screen. Tests reach it as `playgroundNotices`. */
export const notices: { type: string; text: string }[] = [];

/** The message is HTML, so a name in it must be escaped by the caller. */
function notify(type: string, message: string | Error, options: NotifyOptions = {}): void {
  let html = typeof message === "string" ? message : message.message;
  if (options.localize || options.format) html = i18n.localize(html, options.format);
  const notice = el("p", { class: `notification ${type}` });
  notice.innerHTML = cleanHTML(html);
  notices.push({ type, text: notice.textContent });
  notificationList.append(notice);
  if (notificationList.childElementCount > MAX_SHOWN) notificationList.firstElementChild?.remove();
  if (!options.permanent) setTimeout(() => notice.remove(), LIFETIME_MS);
}

export const notifications = strict(
  {
    info: (message: string, options?: NotifyOptions): void => notify("info", message, options),
    warn: (message: string | Error, options?: NotifyOptions): void => notify("warning", message, options),
    error: (message: string | Error, options?: NotifyOptions): void => notify("error", message, options),
  },
  "ui.notifications",
);
