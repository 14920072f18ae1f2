import { Refusal } from "../foundry/refusal.ts";
import { requireActor } from "./actors.ts";
import { mentionOf, nameOrSomeone } from "./naming.ts";

export function requireOwnedActor(uuid: string): Actor.Implementation {
  const actor = requireActor(uuid);
  if (!actor.isOwner) throw new Refusal("LOK.Refusal.NotOwner", { name: nameOrSomeone(mentionOf(actor)) });
  return actor;
}
