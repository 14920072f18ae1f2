import { mayAdjust } from "../../actions/adjustments.ts";
import { addEffect } from "../../actions/effects.ts";
import { readInteger } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal, unwrap } from "../../foundry/refusal.ts";
import { type MenuOption, menuOptions } from "../../ui/templates.ts";
import { describeEffect } from "../../world/effects.ts";
import { skillsWithLevel } from "./skill-rows.ts";

export interface EffectDraft {
  effectName: string;
  /** A skill's key; blank for every percentage skill. */
  effectSkill: string;
  effectAmount: string;
}

export interface EffectsView extends EffectDraft {
  rows: { id: string; name: string; enabled: boolean; summary: string }[];
  skills: MenuOption[];
  mayChange: boolean;
}

export function requireEffect(actor: Actor.Implementation, uuid: string): ActiveEffect.Implementation {
  const effect = [...actor.allApplicableEffects()].find((candidate) => candidate.uuid === uuid);
  if (!effect) throw new Refusal("LOK.Refusal.EffectGone");
  return effect;
}

export function effectsView(actor: Actor.Implementation, draft: EffectDraft, editable: boolean): EffectsView {
  const skills = skillsWithLevel(actor);
  return {
    ...draft,
    mayChange: editable && mayAdjust(),
    rows: Array.from(actor.allApplicableEffects(), (effect) => ({
      id: effect.uuid,
      name: effect.name,
      enabled: !effect.disabled,
      summary: describeEffect(actor, effect),
    })),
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
