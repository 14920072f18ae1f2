import { missingBasics } from "../../../actions/points/basic-skills.ts";
import { skillsOf } from "../../../data/item-types.ts";
import { inNameOrder, t } from "../../../foundry/i18n.ts";
import { Refusal } from "../../../foundry/refusal.ts";
import { type MenuOption, menuOptions, renderView, template } from "../../../ui/templates.ts";
import { type EffectsView, effectsView } from "./effects-view.ts";
import { type GearView, gearView } from "./gear-view.ts";
import { type HistoryView, historyView } from "./history-view.ts";
import type { SheetHandler, SheetView } from "./sheet-view.ts";
import { combatSections, type SkillSection, skillSections } from "./skill-rows.ts";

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

/** The sentence that offers the missing Basic Combat Skills, or blank. A sheet is still drawn while cut off. */
async function basicsOffer(actor: Actor.Implementation, editable: boolean): Promise<string> {
  if (!editable || actor.pack || !game.socket.connected) return "";
  try {
    const missing = await missingBasics(actor);
    const names = missing.sort(inNameOrder).map(({ name }) => name);
    return names.length ? t("LOK.Sheet.BasicsMissing", { names }) : "";
  } catch (error) {
    if (error instanceof Refusal) return "";
    throw error;
  }
}

/** Only the open tab is drawn, so a long history costs nothing until it is looked at. */
export async function renderCharacter(actor: Actor.Implementation, common: SheetView): Promise<string> {
  const { tab } = common;
  const basics = tab === "combat" ? await basicsOffer(actor, common.editable) : "";
  const sorts = menuOptions(
    [
      ["name", t("LOK.Sheet.ByName")],
      ["level", t("LOK.Sheet.ByLevel")],
    ],
    common.sort,
  );
  return renderView(CHARACTER_TEMPLATE, {
    ...common,
    tabs: TABS.map((id) => ({ id, label: t(`LOK.Sheet.Tab.${id}`), active: id === tab })),
    skills: tab === "skills" && { sections: skillSections(skillsOf(actor), common), sorts },
    combat: tab === "combat" && { sections: combatSections(actor), basics },
    gear: tab === "gear" && gearView(actor),
    history: tab === "history" && historyView(actor, common),
    effects: tab === "effects" && effectsView(actor, common, common.editable),
  });
}
