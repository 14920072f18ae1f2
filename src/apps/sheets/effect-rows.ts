import { mayAdjust } from "../../actions/edits/adjustments.ts";
import { t } from "../../foundry/i18n.ts";
import { describeEffect } from "../../world/effects.ts";

/** What the `effect-row` partial draws. */
export interface EffectRow {
  id: string;
  name: string;
  enabled: boolean;
  /** An effect that has expired is still enabled, but not active. */
  active: boolean;
  summary: string;
  duration: string;
  mayChange: boolean;
}

function describeDuration({ duration, isTemporary }: ActiveEffect.Implementation): string {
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
    duration: describeDuration(effect),
    mayChange: editable && mayAdjust(),
  }));
}
