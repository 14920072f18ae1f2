import { mayAdjust } from "../../../actions/adjustments.ts";
import { addEffect } from "../../../actions/effects.ts";
import { readInteger } from "../../../formats/numbers.ts";
import { t } from "../../../foundry/i18n.ts";
import { unwrap } from "../../../foundry/refusal.ts";
import { type MenuOption, menuOptions } from "../../../ui/templates.ts";
import { listedAttributes } from "../../../world/attributes.ts";
import { describeEffect } from "../../../world/effects.ts";
import { traitOf } from "../../../world/traits.ts";
import { skillsWithLevel } from "./skill-rows.ts";

export interface EffectDraft {
  effectName: string;
  /** A skill's or an attribute's key; blank for every percentage skill. */
  effectSkill: string;
  effectAmount: string;
}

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

export interface EffectsView extends EffectDraft {
  rows: EffectRow[];
  skills: MenuOption[];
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

/** What an effect can raise or lower, as a key and a name. */
function targetsOf(actor: Actor.Implementation): [string, string][] {
  const attributes = listedAttributes().map(traitOf);
  return [
    ...skillsWithLevel(actor).map(({ key, name }): [string, string] => [key, name]),
    ...attributes.map(({ system, name }): [string, string] => [system.key, t("LOK.Attributes.Named", { name })]),
  ];
}

export function effectsView(actor: Actor.Implementation, draft: EffectDraft, editable: boolean): EffectsView {
  return {
    ...draft,
    mayChange: editable && mayAdjust(),
    rows: effectRows(actor, actor.allApplicableEffects(), editable),
    skills: menuOptions([["", t("LOK.Effects.AllSkills")], ...targetsOf(actor)], draft.effectSkill),
  };
}

/** Adds the effect that the form shows. A skill that has gone is no longer in its menu, which then reads All. */
export function addDraftedEffect(
  actor: Actor.Implementation,
  { effectName, effectSkill, effectAmount }: EffectDraft,
): Promise<void> {
  const amount = unwrap(readInteger(effectAmount), t("LOK.Effects.Amount"));
  const key = targetsOf(actor).some(([target]) => target === effectSkill) ? effectSkill : undefined;
  return addEffect(actor, effectName.trim() || t("LOK.Effects.Unnamed"), key, amount);
}
