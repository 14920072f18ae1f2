import { requireMayAdjust } from "../../actions/edits/adjustments.ts";
import { deleteEffect, switchEffect } from "../../actions/edits/effects.ts";
import { show } from "../../foundry/detached.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { type Control, type Handlers, idOf } from "../../ui/handlers.ts";

export type EffectHandler = "toggleEffect" | "editEffect" | "deleteEffect";

/** For the rows of a list of effects, on an actor's sheet or a skill's. */
export function effectHandlers(effects: () => Iterable<ActiveEffect.Implementation>): Handlers<EffectHandler> {
  function effectOf(control: Control): ActiveEffect.Implementation {
    const effect = [...effects()].find(({ uuid }) => uuid === idOf(control));
    if (!effect) throw new Refusal("LOK.Refusal.EffectGone");
    return effect;
  }
  return {
    toggleEffect: (box) => switchEffect(effectOf(box), box.checked),
    editEffect: (button) => {
      requireMayAdjust();
      return show(effectOf(button).sheet);
    },
    deleteEffect: (button) => deleteEffect(effectOf(button)),
  };
}
