import { Refusal } from "../../foundry/refusal.ts";
import { additiveEffect } from "../../foundry/v14.ts";
import { TEXT_LIMITS } from "../../rules/limits.ts";
import { effectPathOf } from "../../world/effects.ts";
import { checkedText } from "../arguments.ts";
import { requireMayAdjust } from "./adjustments.ts";
import { createOn } from "./fields.ts";

/** Adds a number to one skill or attribute or, with no key, to every percentage skill. */
export function addEffect(
  actor: Actor.Implementation,
  name: string,
  key: string | undefined,
  amount: number,
): Promise<void> {
  requireMayAdjust();
  if (!amount) throw new Refusal("LOK.Refusal.NoEffect");
  const effect = additiveEffect(checkedText(name, TEXT_LIMITS.name), effectPathOf(key), amount);
  return createOn(actor, "ActiveEffect", effect);
}
