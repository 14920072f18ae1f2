import { requireMayAdjust } from "../../actions/edits/adjustments.ts";
import { showRefusals } from "../../foundry/refusal.ts";
import { ItemSheet } from "../../foundry/v14.ts";
import type { Handlers } from "../../ui/handlers.ts";
import type { EffectHandler } from "./effect-list.ts";
import { drawSheet, SHEET_OPTIONS } from "./every-sheet.ts";
import { addEffectMenu } from "./menus.ts";

type Sheet = foundry.applications.sheets.ItemSheetV2;

/** What the sheets of skills and gear share. */
export abstract class LokItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  protected abstract readonly handlers: Handlers<EffectHandler>;

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    drawSheet(this.actor, content, html, this.handlers);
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
    return allowed ? super._onDropActiveEffect(event, effect) : null;
  }

  /** Stops Foundry from disabling the fields. The template does that itself, for more reasons than Foundry knows. */
  protected override _toggleDisabled(): void {}
}
