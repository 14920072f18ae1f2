import { readInteger, signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal, unwrap } from "../../foundry/refusal.ts";
import { additiveEffect, changesOf, type EffectChange } from "../../foundry/v14.ts";
import { type MenuOption, menuOptions } from "../../ui/templates.ts";
import { requireSkill } from "../../world/skills.ts";
import { skillsWithLevel } from "./skill-rows.ts";

const ALL_SKILLS = "system.allSkillsMod";
const ONE_SKILL = "system.skillMods.";

export interface EffectDraft {
  effectName: string;
  /** A skill's key; blank for every percentage skill. */
  effectSkill: string;
  effectAmount: string;
}

export interface EffectsView extends EffectDraft {
  rows: { id: string; name: string; enabled: boolean; summary: string }[];
  skills: MenuOption[];
}

function describeEffect(actor: Actor.Implementation, { key, type, value }: EffectChange): string {
  const skill = key.startsWith(ONE_SKILL) ? actor.skill(key.slice(ONE_SKILL.length))?.name : undefined;
  const target = key === ALL_SKILLS ? t("LOK.Effects.AllSkills") : (skill ?? key);
  const amount = Number(value);
  return `${target} ${type === "add" && Number.isFinite(amount) ? signed(amount) : `${type} ${String(value)}`}`;
}

export function effectAt(actor: Actor.Implementation, uuid: string): ActiveEffect.Implementation | undefined {
  return [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
}

export function effectsView(actor: Actor.Implementation, draft: EffectDraft): EffectsView {
  const skills = skillsWithLevel(actor);
  return {
    ...draft,
    rows: Array.from(actor.allApplicableEffects(), (effect) => ({
      id: effect.uuid,
      name: effect.name,
      enabled: !effect.disabled,
      summary: changesOf(effect)
        .map((change) => describeEffect(actor, change))
        .join(", "),
    })),
    skills: menuOptions(
      [["", t("LOK.Effects.AllSkills")], ...skills.map(({ key, name }) => [key, name] as const)],
      draft.effectSkill,
    ),
  };
}

export function addEffect(
  actor: Actor.Implementation,
  { effectName, effectSkill, effectAmount }: EffectDraft,
): Promise<unknown> {
  const amount = unwrap(readInteger(effectAmount), t("LOK.Effects.Amount"));
  if (!amount) throw new Refusal("LOK.Refusal.NoEffect");
  const path = effectSkill ? ONE_SKILL + requireSkill(actor, effectSkill).key : ALL_SKILLS;
  const name = effectName.trim() || t("LOK.Effects.Unnamed");
  return actor.createEmbeddedDocuments("ActiveEffect", [additiveEffect(name, path, amount)]);
}
