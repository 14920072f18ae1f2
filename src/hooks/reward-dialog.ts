import { RewardDialog } from "../apps/dialogs/reward-dialog.ts";
import { setting } from "../foundry/settings.ts";

/** Dice So Nice sometimes never reports that its dice have landed. */
const DICE_TIMEOUT_MS = 5000;

declare global {
  interface ReadyGame {
    dice3d?: { waitFor3DAnimationByMessageID(id: string): Promise<unknown> };
  }
}

async function offerWhenDiceLand(actor: Actor.Implementation, messageId: string, entryId: string): Promise<void> {
  const landed = game.dice3d?.waitFor3DAnimationByMessageID(messageId).catch(() => undefined);
  if (landed) await Promise.race([landed, new Promise((resolve) => setTimeout(resolve, DICE_TIMEOUT_MS))]);
  const offer = actor.system.openRewards.find(({ id }) => id === entryId);
  if (offer) await new RewardDialog(actor, offer).open();
}

/** Opens the choice of reward for the user who rolled. */
export function registerRewardDialogHook(): void {
  Hooks.on("lok.roll", (actor, card) => {
    const entry = card.type === "percentile" ? card.system.entry : null;
    if (actor && entry && !card.blind && setting("rewardPopup")) void offerWhenDiceLand(actor, card.id, entry.id);
  });
}
