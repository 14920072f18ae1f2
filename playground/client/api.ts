import { saveDataToFile } from "../common/dom.ts";
import { deepClone, expandObject, ForcedDeletion, getProperty, randomID, setProperty } from "../common/objects.ts";
import { OWNERSHIP_LEVELS, TOKEN_DISPLAY_MODES, TOKEN_DISPOSITIONS, USER_ROLES } from "../common/protocol.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { JournalEntrySheet, PlaceholderSheet } from "./apps/core-sheets.ts";
import { DialogV2, FilePicker } from "./apps/dialogs.ts";
import { DocumentSheetV2 } from "./apps/document-sheet.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/drop-sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/handlebars.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { EnrichedContent, TextEditor } from "./apps/text-editor.ts";
import { AudioHelper, sounds } from "./audio.ts";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { Document } from "./documents/document.ts";
import { Item } from "./documents/item.ts";
import { registerSheet, type SheetClass } from "./documents/sheet-registry.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro } from "./documents/simple.ts";
import { Scene, TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { sheetRegistrar } from "./documents/world-collection.ts";
import { canvas, CONFIG, configOf, game, ui } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { notices, Notifications } from "./notifications.ts";
import { Roll } from "./roll.ts";
import { strictNamespace } from "./strict.ts";
import { chat } from "./table/chat-log.ts";
import { hotbar } from "./table/hotbar.ts";
import { regions, sidebar } from "./table/screen.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  TokenDocument,
  User,
};

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

/** Foundry's version repairs an element that Firefox has moved to another window. Chromium needs no such repair. */
class AdoptableHTMLElement extends HTMLElement {
  disconnectedCallback(): void {}
}

function escapeHTML(text: string): string {
  return text.replace(/[&<>"']/g, (character) => ENTITIES[character] ?? character);
}

function foundryNamespace(): object {
  return {
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2 },
      apps: { FilePicker },
      elements: { AdoptableHTMLElement },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ui: { Notifications },
      ux: { TextEditor },
    },
    audio: { AudioHelper },
    data: {
      fields: { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField },
      operators: { ForcedDeletion },
    },
    dice: { Roll },
    documents: {
      ...DOCUMENTS,
      collections: { Actors: sheetRegistrar("Actor"), CompendiumCollection, Items: sheetRegistrar("Item") },
    },
    utils: {
      deepClone,
      escapeHTML,
      expandObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      randomID,
      saveDataToFile,
      setProperty,
    },
  };
}

/** Puts on the window everything that a system or a macro may use. Nothing else of the stand-in is reachable. */
export function installGlobals(): void {
  for (const Class of Object.values(DOCUMENTS)) configOf(Class.documentName).documentClass = Class;
  CONFIG.ActiveEffect.dataModels.base = ActiveEffectTypeDataModel;
  CONFIG.Dice.rolls.push(Roll);
  CONFIG.ui.notifications = Notifications;
  CONFIG.ux.TextEditor = TextEditor;
  registerSheet("ActiveEffect", PlaceholderSheet as SheetClass);
  registerSheet("JournalEntry", JournalEntrySheet as SheetClass);
  customElements.define("enriched-content", EnrichedContent);
  customElements.define("prose-mirror", ProseMirrorElement);

  Object.assign(window, DOCUMENTS, {
    canvas,
    CONFIG,
    fromUuid,
    fromUuidSync,
    game,
    Hooks,
    Roll,
    CONST: strictNamespace(
      {
        DOCUMENT_OWNERSHIP_LEVELS: { ...OWNERSHIP_LEVELS },
        TOKEN_DISPLAY_MODES: { ...TOKEN_DISPLAY_MODES },
        TOKEN_DISPOSITIONS: { ...TOKEN_DISPOSITIONS },
        USER_ROLES: { ...USER_ROLES },
      },
      "CONST",
    ),
    foundry: strictNamespace(foundryNamespace(), "foundry"),
    ui: Object.assign(ui, { actors: regions.actors, chat, combat: regions.combat, hotbar, sidebar }),
    playgroundNotices: notices,
    playgroundSounds: sounds,
  });
}
