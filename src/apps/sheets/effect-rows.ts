import { mayAdjust } from "../../actions/edits/adjustments.ts";
import { t } from "../../foundry/i18n.ts";
import { describeEffect } from "../../world/effects.ts";
import { idleGearOf } from "../../world/gear.ts";

/** What the `effect-row` partial draws. */
export interface EffectRow {
  id: string;
  name: string;
  enabled: boolean;
  /** An effect that has expired, or whose gear is not in use, is still enabled, but not active. */
  active: boolean;
  summary: string;
  /** How long it lasts, or why it does not work. */
  state: string;
  mayChange: boolean;
}

function describeState(effect: ActiveEffect.Implementation): string {
  const { duration, isTemporary } = effect;
  const gear = idleGearOf(effect);
  if (gear) return t(gear.system.equipped ? "LOK.Effects.NoneLeft" : "LOK.Effects.Stowed", { name: gear.name });
  const { expired, value, label } = duration as { expired?: boolean; value?: number | null; label?: string };
  if (expired) return t("LOK.Effects.Expired");
  return isTemporary && Number.isFinite(value) ? (label ?? "") : "";
}

export function effectRows(
  actor: Actor.Implementation | null,
  effects: Iterable<ActiveEffect.Implementation>,
  editable: boolean,
): EffectRow[] {
  return Array.from(effects, (effect) => ({
    id: effect.uuid,
    name: effect.name,
    enabled: !effect.disabled,
    active: effect.active,
    summary: describeEffect(actor, effect),
    state: describeState(effect),
    mayChange: editable && mayAdjust(),
  }));
}
