import { skillsOf } from "../../data/item-types.ts";
import { t } from "../../foundry/i18n.ts";
import { LokActorSheet } from "./actor-sheet.ts";
import { effectsView } from "./effects-view.ts";
import { historyView } from "./history-view.ts";
import { combatSections, skillSections } from "./skill-rows.ts";

/** One compact page. */
export class NpcSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 520, height: 560 } };

  protected readonly template = "sheets/npc";

  /** Several tokens share one base actor's name. */
  override get title(): string {
    return `${t("LOK.Sheet.Npc")}: ${this.actor.token?.name ?? this.actor.name}`;
  }

  protected view(actor: Actor.Implementation): object {
    const peaceful = skillsOf(actor).filter(({ system }) => !system.isCombatSkill);
    return {
      sections: [...combatSections(actor), ...skillSections(peaceful, this.draft)],
      history: historyView(actor, this.draft),
      effects: effectsView(actor, this.draft),
    };
  }
}
