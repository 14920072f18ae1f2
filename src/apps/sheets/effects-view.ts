import { mayAdjust } from "../../actions/adjustments.ts";
import { addEffect } from "../../actions/effects.ts";
import { readInteger } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { unwrap } from "../../foundry/refusal.ts";
import { type MenuOption, menuOptions } from "../../ui/templates.ts";
import { describeEffect } from "../../world/effects.ts";
import { skillsWithLevel } from "./skill-rows.ts";

export interface EffectDraft {
  effectName: string;
  /** A skill's key; blank for every percentage skill. */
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

export function effectsView(actor: Actor.Implementation, draft: EffectDraft, editable: boolean): EffectsView {
  const skills = skillsWithLevel(actor);
  return {
    ...draft,
    mayChange: editable && mayAdjust(),
    rows: effectRows(actor, actor.allApplicableEffects(), editable),
    skills: menuOptions(
      [["", t("LOK.Effects.AllSkills")], ...skills.map(({ key, name }) => [key, name] as const)],
      draft.effectSkill,
    ),
  };
}

/** Adds the effect that the form shows. A skill that has gone is no longer in its menu, which then reads All. */
export function addDraftedEffect(
  actor: Actor.Implementation,
  { effectName, effectSkill, effectAmount }: EffectDraft,
): Promise<void> {
  const amount = unwrap(readInteger(effectAmount), t("LOK.Effects.Amount"));
  const skill = skillsWithLevel(actor).find(({ key }) => key === effectSkill);
  return addEffect(actor, effectName.trim() || t("LOK.Effects.Unnamed"), skill?.key, amount);
}
