import { skillsOf } from "../../data/item-types.ts";
import { t } from "../../foundry/i18n.ts";
import { LokActorSheet } from "./actor-sheet.ts";
import { effectsView } from "./effects-view.ts";
import { historyView } from "./history-view.ts";
import { combatSections, skillSections } from "./skill-rows.ts";

const TABS = ["skills", "combat", "history", "effects", "biography"] as const;

/** Only the open tab is drawn, so a long history costs nothing until it is looked at. */
export class CharacterSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 690, height: 720 } };

  protected readonly template = "sheets/character";

  protected view(actor: Actor.Implementation): object {
    const { draft } = this;
    const { tab } = draft;
    return {
      tabs: TABS.map((id) => ({ id, label: t(`LOK.Sheet.Tab.${id}`), active: id === tab })),
      skills: tab === "skills" && { sections: skillSections(skillsOf(actor), draft) },
      combat: tab === "combat" && { sections: combatSections(actor) },
      history: tab === "history" && historyView(actor, draft),
      effects: tab === "effects" && effectsView(actor, draft),
    };
  }
}
