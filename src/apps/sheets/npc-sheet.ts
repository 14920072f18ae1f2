import { skillsOf } from "../../data/item-types.ts";
import { renderView, template } from "../../ui/templates.ts";
import { LokActorSheet, type SheetHandler, type SheetView } from "./actor-sheet.ts";
import { type EffectsView, effectsView } from "./actor/effects-view.ts";
import { type GearView, gearView } from "./actor/gear-view.ts";
import { type HistoryView, historyView } from "./actor/history-view.ts";
import { combatSections, type SkillSection, skillSections } from "./actor/skill-rows.ts";

interface View extends SheetView {
  sections: SkillSection[];
  gear: GearView;
  history: HistoryView;
  effects: EffectsView;
}
export const NPC_TEMPLATE = template<View, SheetHandler>("sheets/npc");

/** One compact page, with no tabs. */
export class NpcSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 560, height: 620 } };

  protected renderSheet(common: SheetView): Promise<string> {
    const { actor } = this;
    const otherSkills = skillsOf(actor).filter(({ system }) => !system.isCombatSkill);
    return renderView(NPC_TEMPLATE, {
      ...common,
      sections: [...combatSections(actor), ...skillSections(otherSkills, this.draft)],
      gear: gearView(actor, this.draft),
      history: historyView(actor, this.draft),
      effects: effectsView(actor, this.draft, common.editable),
    });
  }
}
