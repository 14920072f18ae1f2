import { requireMayAdjust } from "../../actions/edits/adjustments.ts";
import { diceLanded } from "../../foundry/dice-so-nice.ts";
import { t } from "../../foundry/i18n.ts";
import { onDemand } from "../../foundry/on-demand.ts";
import { showRefusals } from "../../foundry/refusal.ts";
import type { ActorPage } from "./actor/page.ts";
import { SHEET_OPTIONS } from "./sheet-options.ts";

type ActorSheet = foundry.applications.sheets.ActorSheetV2;

/** What Foundry asks of an actor's sheet. `actor/page.ts` has all that is on it. */
export abstract class LokActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS: object = SHEET_OPTIONS;

  #page: ActorPage | undefined;

  /** An unlinked token's sheet is marked, and has the token's name, since several tokens share one base actor. */
  override get title(): string {
    const { type, token, name } = this.actor;
    return t(token ? "LOK.Sheet.TokenTitle" : "LOK.Sheet.Title", {
      type: t(`TYPES.Actor.${type}`),
      name: token?.name ?? name,
    });
  }

  /** The sheet's contents, whose code is fetched when the first sheet is opened. */
  async #loadPage(): Promise<ActorPage> {
    const { ActorPage } = await onDemand(import("./actor/page.ts"));
    return (this.#page ??= new ActorPage(this));
  }

  protected override async _renderHTML(
    _context: unknown,
    { isFirstRender }: { isFirstRender?: boolean },
  ): Promise<string> {
    const page = this.#page ?? (await this.#loadPage());
    if (isFirstRender) await diceLanded(this.actor.uuid);
    return page.render();
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    this.#page?.draw(html, content);
  }

  protected override async _onFirstRender(...args: Parameters<ActorSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.#page?.addMenus();
  }

  /** The templates leave out what a viewer may not change. Foundry would also disable the tabs and the search. */
  protected override _toggleDisabled(): void {}

  protected override async _onDropActiveEffect(
    ...args: Parameters<ActorSheet["_onDropActiveEffect"]>
  ): ReturnType<ActorSheet["_onDropActiveEffect"]> {
    return (await showRefusals(requireMayAdjust)) ? super._onDropActiveEffect(...args) : null;
  }

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.isEditable) await showRefusals(async () => (await this.#loadPage()).dropItem(item));
    return null;
  }

  protected override async _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    if (this.isEditable) await showRefusals(async () => (await this.#loadPage()).dropFolder(folder));
    return null;
  }
}

export class CharacterSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 700, height: 780 } };
}

export class NpcSheet extends LokActorSheet {
  static override DEFAULT_OPTIONS = { position: { width: 580, height: 620 } };
}
