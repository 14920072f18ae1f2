import type { Data } from "../../common/objects.ts";
import { track } from "../activity.ts";
import type { Actor } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { Item } from "../documents/item.ts";
import { fromUuid } from "../documents/uuid.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { i18n } from "../i18n.ts";
import { ApplicationV2, type AppOptions, type RenderOptions } from "./application.ts";
import { getDragEventData } from "./text-editor.ts";

export class DocumentSheetV2<Shown extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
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

export class ItemSheetV2 extends DocumentSheetV2<Item> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Item {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): Document | null {
    return this.document.token;
  }

  /** The handlers are assigned, not added, so binding them again on each render does not double them. */
  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const mayDrag = this._canDragStart();
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.setAttribute("draggable", String(mayDrag));
      Object.assign(row, { ondragstart: mayDrag ? (event: DragEvent) => this._onDragStart(event) : null });
    }
    const drop = (event: DragEvent): void => {
      event.preventDefault();
      void track(this._onDrop(event));
    };
    const mayDrop = this._canDragDrop();
    Object.assign(this.element, {
      ondragover: mayDrop ? (event: DragEvent) => event.preventDefault() : null,
      ondrop: mayDrop ? drop : null,
    });
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) event.dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || data.type !== "Item") return;
    const item = await fromUuid(data.uuid as string);
    if (item) await this._onDropItem(event, item as Item);
  }

  async _onDropItem(_event: DragEvent, item: Item): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent?.uuid === this.actor.uuid) return null;
    const keepId = !this.actor.items.has(item.id);
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId });
    return created ?? null;
  }
}
