// What the last recap remembers. It is apart from the recap itself, which start-up does not load.
import { changeSetting, setting, type Settings } from "../foundry/settings.ts";
import { stableId } from "../ledger/stable-id.ts";

export function withoutDeleted(recaps: Settings["lastRecap"]): Settings["lastRecap"] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const actors = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
  const ids = new Set(actors.map(({ uuid }) => stableId(uuid)));
  return Object.fromEntries(Object.entries(recaps).filter(([id]) => ids.has(id)));
}

/** Takes a deleted actor out of what the last recap remembers. */
export async function forgetRecapOf({ uuid }: Actor.Implementation): Promise<void> {
  if (Object.hasOwn(setting("lastRecap"), stableId(uuid)))
    await changeSetting("lastRecap", withoutDeleted(setting("lastRecap")));
}
