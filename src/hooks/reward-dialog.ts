import { RewardDialog } from "../apps/dialogs/reward-dialog.ts";
import { diceLanded } from "../foundry/dice-so-nice.ts";
import { setting } from "../foundry/settings.ts";

async function offerWhenDiceLand(actor: Actor.Implementation, messageId: string, entryId: string): Promise<void> {
  await diceLanded(messageId);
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
