import { Refusal } from "../../foundry/refusal.ts";
import { save } from "../../foundry/send.ts";
import { additiveEffect } from "../../foundry/v14.ts";
import { TEXT_LIMITS } from "../../rules/limits.ts";
import { actorAt } from "../../world/actors.ts";
import { effectPathOf } from "../../world/effects.ts";
import { checkedText } from "../arguments.ts";
import { requireMayAdjust } from "./adjustments.ts";

/** Adds a number to one skill or attribute or, with no key, to every percentage skill. */
export function addEffect(
  actor: Actor.Implementation,
  name: string,
  key: string | undefined,
  amount: number,
): Promise<void> {
  requireMayAdjust();
  if (!amount) throw new Refusal("LOK.Refusal.NoEffect");
  const _id = foundry.utils.randomID();
  const data = { ...additiveEffect(checkedText(name, TEXT_LIMITS.name), effectPathOf(key), amount), _id };
  return save(
    () => actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true }),
    () => (actorAt(actor.uuid) ?? actor).effects.has(_id),
  );
}
