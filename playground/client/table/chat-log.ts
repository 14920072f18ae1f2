import { button, el } from "../../common/dom.ts";
import type { Operation } from "../../common/protocol.ts";
import { track } from "../activity.ts";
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
    log.prepend(...(await Promise.all(undrawn.slice(-BATCH_SIZE).map(draw))));
  });
}

/** A message created twice under one id is posted twice. */
async function post(message: ChatMessage): Promise<void> {
  if (!message.visible || !game.messages.has(message.id)) return;
  log.append(await draw(message));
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
  { processMessage: (html: string): Promise<unknown> => track(processMessage(html)) },
  "ui.chat",
);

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
  return [
    el("div", { class: "chat-scroll", tabindex: "0", role: "log", "aria-label": "Chat log" }, log, earlier),
    el("div", { class: "chat-form" }, modeSelect, box),
  ];
}
