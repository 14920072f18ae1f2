import { skillsOf } from "../../data/item-types.ts";
import { t } from "../../foundry/i18n.ts";
import { type MenuOption, menuOptions, renderView, template } from "../../ui/templates.ts";
import { LokActorSheet, type SheetHandler, type SheetView } from "./actor-sheet.ts";
import { basicsOffer } from "./actor/basics-offer.ts";
import { type EffectsView, effectsView } from "./actor/effects-view.ts";
import { type GearView, gearView } from "./actor/gear-view.ts";
import { type HistoryView, historyView } from "./actor/history-view.ts";
import { combatSections, type SkillSection, skillSections } from "./actor/skill-rows.ts";

const TABS = ["skills", "combat", "gear", "history", "effects", "biography"] as const;

/** Of the last five, only the open tab's is given. */
interface View extends SheetView {
  tabs: { id: string; label: string; active: boolean }[];
  skills: false | { sections: SkillSection[]; sorts: MenuOption[] };
  combat: false | { sections: SkillSection[]; basics: string };
  gear: false | GearView;
  history: false | HistoryView;
  effects: false | EffectsView;
}
export const CHARACTER_TEMPLATE = template<View, SheetHandler>("sheets/character");

/** Only the open tab is drawn, so a long history costs nothing until it is looked at. */
export class CharacterSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 700, height: 780 } };

  protected async renderSheet(common: SheetView): Promise<string> {
    const { actor, draft } = this;
    const { tab } = draft;
    const basics = tab === "combat" ? await basicsOffer(actor, common.editable) : "";
    const sorts = menuOptions(
      [
        ["name", t("LOK.Sheet.ByName")],
        ["level", t("LOK.Sheet.ByLevel")],
      ],
      draft.sort,
    );
    return renderView(CHARACTER_TEMPLATE, {
      ...common,
      tabs: TABS.map((id) => ({ id, label: t(`LOK.Sheet.Tab.${id}`), active: id === tab })),
      skills: tab === "skills" && { sections: skillSections(skillsOf(actor), draft), sorts },
      combat: tab === "combat" && { sections: combatSections(actor), basics },
      gear: tab === "gear" && gearView(actor, draft),
      history: tab === "history" && historyView(actor, draft),
      effects: tab === "effects" && effectsView(actor, draft, common.editable),
    });
  }
}
