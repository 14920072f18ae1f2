import { skillsOf } from "../../../data/item-types.ts";
import { renderView, template } from "../../../ui/templates.ts";
import { type EffectsView, effectsView } from "./effects-view.ts";
import { type GearView, gearView } from "./gear-view.ts";
import { type HistoryView, historyView } from "./history-view.ts";
import type { SheetHandler, SheetView } from "./sheet-view.ts";
import { combatSections, type SkillSection, skillSections } from "./skill-rows.ts";

interface View extends SheetView {
  sections: SkillSection[];
  gear: GearView;
  history: HistoryView;
  effects: EffectsView;
}
export const NPC_TEMPLATE = template<View, SheetHandler>("sheets/npc");

/** One compact page, with no tabs. */
export function renderNpc(actor: Actor.Implementation, common: SheetView): Promise<string> {
  const otherSkills = skillsOf(actor).filter(({ system }) => !system.isCombatSkill);
  return renderView(NPC_TEMPLATE, {
    ...common,
    sections: [...combatSections(actor), ...skillSections(otherSkills, common)],
    gear: gearView(actor),
    history: historyView(actor, common),
    effects: effectsView(actor, common, common.editable),
  });
}
