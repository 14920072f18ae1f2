import { checkedNumber } from "../../../actions/arguments.ts";
import { mayAdjust } from "../../../actions/edits/adjustments.ts";
import { addEffect } from "../../../actions/edits/effects.ts";
import { t } from "../../../foundry/i18n.ts";
import { ATTRIBUTE_PREFIX } from "../../../rules/attributes.ts";
import { type MenuOption, menuOptions } from "../../../ui/templates.ts";
import { listedAttributes } from "../../../world/attributes.ts";
import { type EffectRow, effectRows } from "../effect-list.ts";
import type { SheetDraft } from "./sheet-draft.ts";
import { skillsWithLevel } from "./skill-rows.ts";

export interface EffectsView {
  rows: EffectRow[];
  skills: MenuOption[];
  mayChange: boolean;
  mayListConditions: boolean;
}

/** The names of what an effect can raise or lower, by key. */
function targetsOf(actor: Actor.Implementation): Map<string, string> {
  const targets = new Map(skillsWithLevel(actor).map(({ key, name }) => [key, name]));
  for (const { key, name } of listedAttributes())
    targets.set(ATTRIBUTE_PREFIX + key, t("LOK.Attributes.Named", { name }));
  return targets;
}

export function effectsView(actor: Actor.Implementation, draft: SheetDraft, editable: boolean): EffectsView {
  const targets = targetsOf(actor);
  const nameOf = (key: string): string => targets.get(key) ?? t("LOK.Effects.AllSkills");
  return {
    mayChange: editable && mayAdjust(),
    mayListConditions: game.user.isGM,
    rows: effectRows(actor, actor.allApplicableEffects(), editable),
    skills: menuOptions(["", ...targets.keys()], draft.effectSkill, nameOf),
  };
}

/** Adds the effect that the form shows. A skill that has gone is no longer in its menu, which then reads All. */
export function addDraftedEffect(
  actor: Actor.Implementation,
  { effectName, effectSkill, effectAmount }: SheetDraft,
): Promise<void> {
  const amount = checkedNumber(effectAmount, t("LOK.Effects.Amount"));
  const key = targetsOf(actor).has(effectSkill) ? effectSkill : undefined;
  return addEffect(actor, effectName.trim() || t("LOK.Effects.Unnamed"), key, amount);
}
