import type { Data } from "../../common/objects.ts";
import type { Document } from "../documents/document.ts";
import { game, ui } from "../globals.ts";
import { i18n } from "../i18n.ts";
import { notModelled } from "../strict.ts";
import { ApplicationV2, type AppOptions, type RenderOptions } from "./application.ts";

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    actions: {
      editImage(): never {
        throw notModelled("editImage action of Foundry's own");
      },
    },
    form: {
      /** Submitting a sheet, by Enter or a button with no type, writes every named field to the document. */
      async handler(this: DocumentSheetV2, _event: Event, _form: HTMLFormElement, data: { object: Data }) {
        if (this.isEditable) await this.document.update(data.object);
      },
    },
  };

  get document(): Shown {
    return this.options.document as Shown;
  }

  override get title(): string {
    const { documentName, name, _source } = this.document;
    const key = `TYPES.${documentName}.${_source.type as string}`;
    return `${i18n.has(key) ? i18n.localize(key) : documentName}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, "LIMITED");
  }

  get isEditable(): boolean {
    return this.document.isOwner && !game.packs.get(this.document.pack)?.locked;
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(given.document as Document).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  override _canRender(): boolean {
    if (!this.isVisible) ui.notifications.warn("You do not have permission to view this sheet.");
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    return { document, source: document._source, fields: document.schema.fields, editable, user: game.user, rootId };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    delete this.document.apps[this.id];
  }

  /** As in Foundry, this disables every button too, even one that changes nothing. */
  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }
}
