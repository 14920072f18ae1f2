// With the chat closed, Foundry floats a new card for five seconds. A card that needs an answer gets a prompt that stays.
import { t } from "../foundry/i18n.ts";
import { chatLogs } from "../foundry/v14.ts";
import { actorAt } from "../world/actors.ts";
import { hasAnswered } from "../world/answers.ts";
import { isCard, requestsOn, type RollRequest } from "../world/cards.ts";
import { canAnswer } from "../world/traits.ts";

/** The ids of the cards that came while the chat was closed, oldest first. */
let unseen: string[] = [];
/** There is one prompt at a time, because Foundry shows only a few notifications at once. */
let shown: { messageId: string; notification: ReturnType<typeof ui.notifications.info> } | undefined;

function asksThisUser({ id, system }: RollRequest): boolean {
  return system.rows.some(({ actor: uuid }) => {
    const actor = actorAt(uuid);
    return actor?.isOwner && canAnswer(system, actor) && !hasAnswered(id, actor);
  });
}

/** What a message still wants of this user, if anything. */
function promptFor(message: ChatMessage.Implementation | undefined): string {
  if (!message?.visible) return "";
  if (isCard(message as unknown, "welcome")) return t("LOK.Welcome.Prompt");
  const asked = game.user.isGM ? undefined : requestsOn(message).find(asksThisUser)?.system;
  return asked ? t(asked.key ? "LOK.Request.Prompt" : "LOK.Request.PlainPrompt", { skill: asked.skill }) : "";
}

function isChatOpen(): boolean {
  const [log, popout] = chatLogs();
  return popout !== undefined || (log?.active === true && ui.sidebar.expanded);
}

function updatePrompt(): void {
  if (!unseen.length) return;
  unseen = isChatOpen() ? [] : unseen.filter((id) => promptFor(game.messages.get(id)));
  const messageId = unseen.at(-1);
  if (messageId === shown?.messageId) return;
  if (shown) ui.notifications.remove(shown.notification);
  shown = undefined;
  if (!messageId) return;
  const text = foundry.utils.escapeHTML(promptFor(game.messages.get(messageId)));
  shown = { messageId, notification: ui.notifications.info(text, { permanent: true }) };
}

/** Must follow `registerChatHooks`, which indexes the answers. */
export function registerChatPromptHooks(): void {
  Hooks.on("createChatMessage", (message) => {
    if (message.id && promptFor(message)) {
      unseen.push(message.id);
      if (requestsOn(message).length) void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification });
    }
    updatePrompt();
  });
  for (const hook of ["deleteChatMessage", "changeSidebarTab", "collapseSidebar", "renderChatLog"] as const) {
    Hooks.on(hook, updatePrompt);
  }
}
