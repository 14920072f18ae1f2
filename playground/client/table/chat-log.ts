import { button, el, iconButton } from "../../common/dom.ts";
import type { Operation } from "../../common/protocol.ts";
import { track } from "../activity.ts";
import { bindContextMenu, type ContextMenuEntry } from "../apps/context-menu.ts";
import { AudioHelper } from "../audio.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import type { Document } from "../documents/document.ts";
import { CONFIG, game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { Roll } from "../roll.ts";
import { settings } from "../settings.ts";
import { strict } from "../strict.ts";

const BATCH_SIZE = 100;
/** Like Foundry, the log removes old messages from the page, so a card cannot rely on its element staying there. */
const MAX_DRAWN = 300;

const log = el("ol", { class: "chat-log plain" });
const earlier = button("Earlier messages", () => drawEarlier(), { hidden: true });
const modeSelect = el("select", { "aria-label": "Message mode" });
const scroller = el(
  "div",
  { class: "chat-scroll", tabindex: "0", role: "log", "aria-label": "Chat log" },
  earlier,
  log,
);
/** As in Foundry, this is worked out when the log is scrolled, and not when a message grows. */
let isAtBottom = true;
const elementsById = new Map<string, HTMLElement[]>();
let queue: Promise<unknown> = Promise.resolve();

/** Messages are drawn one at a time, so they keep their order even if one is slow to render. */
function enqueue(work: () => Promise<void> | void): Promise<unknown> {
  queue = queue.then(work).catch(reportError);
  return track(queue);
}

async function draw(message: ChatMessage): Promise<HTMLElement> {
  const element = await message.renderHTML();
  elementsById.set(message.id, [...(elementsById.get(message.id) ?? []), element]);
  return element;
}

function erase(id: string): void {
  for (const element of elementsById.get(id) ?? []) element.remove();
  elementsById.delete(id);
}

export function drawEarlier(): Promise<unknown> {
  return enqueue(async () => {
    const undrawn = game.messages.filter((message) => message.visible && !elementsById.has(message.id));
    earlier.hidden = undrawn.length <= BATCH_SIZE;
    const elements = await Promise.all(undrawn.slice(-BATCH_SIZE).map(draw));
    const fromBottom = scroller.scrollHeight - scroller.scrollTop;
    log.prepend(...elements);
    scroller.scrollTop = scroller.scrollHeight - fromBottom;
  });
}

/** A message created twice under one id is posted twice. */
async function post(message: ChatMessage): Promise<void> {
  // No source says that a message which is not shown is silent.
  if (message.sound) void AudioHelper.play({ src: message.sound });
  if (!message.visible || !game.messages.has(message.id)) return;
  log.append(await draw(message));
  if (isAtBottom || message.isAuthor) void chat.scrollBottom();
  if (elementsById.size <= MAX_DRAWN) return;
  erase(log.firstElementChild?.getAttribute("data-message-id") ?? "");
  earlier.hidden = false;
}

async function redraw(message: ChatMessage): Promise<void> {
  const [old] = elementsById.get(message.id) ?? [];
  if (!old) return post(message);
  if (message.visible) old.before(await message.renderHTML());
  const fresh = message.visible && (old.previousElementSibling as HTMLElement);
  erase(message.id);
  if (fresh) elementsById.set(message.id, [fresh]);
}

export function showMessageWrite(action: Operation["action"], messages: Document[]): void {
  const skipped = action === "create" ? Math.max(messages.length - MAX_DRAWN, 0) : 0;
  for (const message of messages.slice(skipped) as ChatMessage[]) {
    void enqueue(() =>
      action === "create" ? post(message) : action === "update" ? redraw(message) : erase(message.id),
    );
  }
}

async function processMessage(html: string): Promise<unknown> {
  const Message = CONFIG.ChatMessage.documentClass as typeof ChatMessage;
  const data = { user: game.userId, speaker: Message.getSpeaker() };
  if (!html.trim() || !Hooks.call("chatMessage", chat, html.trim(), data)) return undefined;
  const [, command, rest = ""] = /^(?:<p>)?\/(\S+?)(?: (.*?))?(?:<\/p>)?$/s.exec(html.trim()) ?? [];
  if (!command) return Message.create({ content: html, speaker: data.speaker });
  if (command !== "r" && command !== "roll") throw new Error(`/${command} is not a valid chat message command.`);
  return Message.create(Message.applyMode({ speaker: data.speaker, rolls: [await Roll.create(rest).evaluate()] }));
}

export const chat = strict(
  {
    /** The log cannot be popped out here. */
    popout: undefined,
    get element(): HTMLElement | null {
      return scroller.parentElement;
    },
    get active(): boolean {
      return scroller.parentElement?.hidden === false;
    },
    get isAtBottom(): boolean {
      return isAtBottom;
    },
    async scrollBottom(): Promise<void> {
      isAtBottom = true;
      scroller.scrollTop = scroller.scrollHeight;
    },
    processMessage: (html: string): Promise<unknown> => track(processMessage(html)),
  },
  "ui.chat",
);

/** A hidden log cannot be scrolled, so it catches up when its tab is opened. */
export function restoreScroll(): void {
  if (isAtBottom) void chat.scrollBottom();
}

function onScroll(): void {
  if (chat.active) isAtBottom = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 2;
}

/** Foundry's chat box is a rich-text editor, so what was typed arrives as HTML. */
async function onKey(event: KeyboardEvent): Promise<void> {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  const box = event.target as HTMLTextAreaElement;
  const typed = box.value;
  if (!typed.trim()) return;
  box.value = "";
  try {
    await chat.processMessage(el("p", {}, typed).outerHTML.replaceAll("\n", "<br>"));
  } catch (error) {
    box.value = typed;
    ui.notifications.error(error as Error);
  }
}

export function showMessageMode(mode: unknown): void {
  modeSelect.value = mode as string;
}

/** Only a GM has the bin on a message. Its author deletes it from this menu. */
const DELETE: ContextMenuEntry = {
  label: "Delete",
  icon: "fa-solid fa-trash",
  visible: ({ dataset }) => game.messages.get(dataset.messageId)?.isOwner ?? false,
  onClick: (_event, { dataset }) => game.messages.get(dataset.messageId)?.delete(),
};

export function chatPanel(): HTMLElement[] {
  const { modes } = CONFIG.ChatMessage;
  modeSelect.append(
    ...Object.entries(modes).map(([value, { label }]) => el("option", { value }, i18n.localize(label))),
  );
  modeSelect.addEventListener("change", () => void settings.set("core", "messageMode", modeSelect.value));
  showMessageMode(settings.get("core", "messageMode"));
  const box = el("textarea", {
    id: "chat-message",
    "aria-label": "Chat message",
    placeholder: "Say something, or try /lok",
  });
  box.addEventListener("keydown", (event) => void onKey(event));
  log.classList.add("themed", "theme-light");
  bindContextMenu(log, "[data-message-id]", [DELETE]);
  scroller.addEventListener("scroll", onScroll);
  const save = game.user.isGM && iconButton("Export Chat Log", "floppy-disk", () => game.messages.export());
  return [scroller, el("div", { class: "chat-form" }, el("div", { class: "chat-controls" }, modeSelect, save), box)];
}
