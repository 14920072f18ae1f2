import { requireMayAdjust } from "../../actions/edits/adjustments.ts";
import { saveProse } from "../../actions/edits/fields.ts";
import { t } from "../../foundry/i18n.ts";
import { showRefusals } from "../../foundry/refusal.ts";
import { ItemSheet } from "../../foundry/v14.ts";
import { takeTurn } from "../../ui/controls/turns.ts";
import { linkedHTML } from "../../ui/descriptions.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { readableText } from "../../world/secret-links.ts";
import { type EffectHandler, effectHandlers, type EffectRow, effectRows } from "./effect-list.ts";
import { drawSheet, SHEET_OPTIONS } from "./every-sheet.ts";
import { addEffectMenu } from "./menus.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;

/** What every item's sheet shows. */
export interface ItemView extends Pick<Item.Implementation, "name" | "img"> {
  description: string;
  /** The description with its links, if it has any. */
  linked: string;
  effects: EffectRow[];
  /** For the partials that an actor's sheet shares. This sheet has no Edit switch, so the two are the same. */
  editable: boolean;
  editing: boolean;
}

/** What the sheets of skills and gear share. */
export abstract class LokItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected abstract readonly handlers: Handlers<EffectHandler>;
  protected readonly itemHandlers: Handlers<EffectHandler | "description"> = {
    ...effectHandlers(() => this.item.effects),
    description: ({ value }) => saveProse(this.item, t("LOK.Field.Description"), "description", value.trim()),
  };

  protected async itemView(description: string): Promise<ItemView> {
    const { name, img, actor, effects } = this.item;
    const editable = this.isEditable;
    const linked = await linkedHTML(description);
    return {
      name,
      img,
      description: readableText(description),
      linked,
      effects: effectRows(actor, effects, editable),
      editable,
      editing: editable,
    };
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    drawSheet(this, content, html, this.handlers);
  }

  protected override async _onFirstRender(...args: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    addEffectMenu(this, this.handlers);
  }

  protected override async _onDropActiveEffect(
    event: DragEvent,
    effect: ActiveEffect.Implementation,
  ): Promise<ActiveEffect.Implementation | null> {
    const allowed = !this.actor || (await showRefusals(requireMayAdjust));
    return allowed ? takeTurn("press", () => super._onDropActiveEffect(event, effect)) : null;
  }

  /** Stops Foundry from disabling the fields. The template does that itself, for more reasons than Foundry knows. */
  protected override _toggleDisabled(): void {}
}
