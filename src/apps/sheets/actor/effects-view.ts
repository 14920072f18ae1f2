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
}

/** What an effect can raise or lower, as a key and a name. */
function targetsOf(actor: Actor.Implementation): [string, string][] {
  const attributes = listedAttributes();
  return [
    ...skillsWithLevel(actor).map(({ key, name }): [string, string] => [key, name]),
    ...attributes.map(({ key, name }): [string, string] => [
      ATTRIBUTE_PREFIX + key,
      t("LOK.Attributes.Named", { name }),
    ]),
  ];
}

export function effectsView(actor: Actor.Implementation, draft: SheetDraft, editable: boolean): EffectsView {
  return {
    mayChange: editable && mayAdjust(),
    rows: effectRows(actor, actor.allApplicableEffects(), editable),
    skills: menuOptions([["", t("LOK.Effects.AllSkills")], ...targetsOf(actor)], draft.effectSkill),
  };
}

/** Adds the effect that the form shows. A skill that has gone is no longer in its menu, which then reads All. */
export function addDraftedEffect(
  actor: Actor.Implementation,
  { effectName, effectSkill, effectAmount }: SheetDraft,
): Promise<void> {
  const amount = checkedNumber(effectAmount, t("LOK.Effects.Amount"));
  const key = targetsOf(actor).some(([target]) => target === effectSkill) ? effectSkill : undefined;
  return addEffect(actor, effectName.trim() || t("LOK.Effects.Unnamed"), key, amount);
}
