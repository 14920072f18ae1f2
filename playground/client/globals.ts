import type { Manifest } from "../common/manifest.ts";
import type { TopPageApi } from "../common/protocol.ts";
import type { Collection } from "./data/collection.ts";
import type { DataModel } from "./data/model.ts";
import type { Actor } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import type { Combat } from "./documents/combat.ts";
import type { CompendiumCollection } from "./documents/compendium.ts";
import type { Document } from "./documents/document.ts";
import type { Item } from "./documents/item.ts";
import type { Folder, JournalEntry, Macro } from "./documents/simple.ts";
import type { Scene, TokenDocument } from "./documents/token.ts";
import type { User } from "./documents/user.ts";
import type { Combats, Scenes, Users, WorldCollection } from "./documents/world-collection.ts";
import type { Roll } from "./roll.ts";
import { strict } from "./strict.ts";

export interface Game {
  ready: boolean;
  system: Manifest;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  messages: WorldCollection<ChatMessage>;
  combats: Combats;
  combat: Combat | null;
  scenes: Scenes;
  macros: WorldCollection<Macro>;
  folders: WorldCollection<Folder>;
  journal: WorldCollection<JournalEntry>;
  packs: Collection<CompendiumCollection>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
}

/** Filled in as the seat starts. Reading a member before Foundry would have created it throws. */
export const game = strict({}, "game") as Game;

/** The stand-in's own state, which the system cannot see. */
export const seat = { documentsReady: false } as { topPage: TopPageApi; documentsReady: boolean };

export interface CanvasToken {
  id: string;
  name: string;
  document: TokenDocument;
  actor: Actor | null;
}

export const canvas = strict(
  {
    ready: true,
    get scene(): Scene | null {
      return game.scenes.active ?? null;
    },
    tokens: strict({ controlled: [] as CanvasToken[] }, "canvas.tokens"),
  },
  "canvas",
);

function documentConfig<Extra extends object>(name: string, extra: Extra): DocumentConfig & Extra {
  return strict({ dataModels: {}, ...extra }, `CONFIG.${name}`) as DocumentConfig & Extra;
}

const MODE_ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "hat-wizard" };
const modes = Object.fromEntries(
  Object.entries(MODE_ICONS).map(([mode, icon]) => [
    mode,
    { label: `CHAT.MODES.${mode}`, icon: `fa-solid fa-${icon}` },
  ]),
);

export const CONFIG = strict(
  {
    ActiveEffect: documentConfig("ActiveEffect", {}),
    Actor: documentConfig("Actor", { trackableAttributes: {} }),
    ChatMessage: documentConfig("ChatMessage", { modes }),
    Combat: documentConfig("Combat", { initiative: { formula: null as string | null, decimals: 2 } }),
    Combatant: documentConfig("Combatant", {}),
    Folder: documentConfig("Folder", {}),
    Item: documentConfig("Item", {}),
    JournalEntry: documentConfig("JournalEntry", {}),
    JournalEntryPage: documentConfig("JournalEntryPage", {}),
    Macro: documentConfig("Macro", {}),
    Scene: documentConfig("Scene", {}),
    Token: documentConfig("Token", {}),
    User: documentConfig("User", {}),
    Dice: strict({ rolls: [] as (typeof Roll)[] }, "CONFIG.Dice"),
    TextEditor: strict({ enrichers: [] as Enricher[] }, "CONFIG.TextEditor"),
    sounds: strict({ dice: "sounds/dice.wav" }, "CONFIG.sounds"),
    time: strict({ roundTime: 0, turnTime: 0 }, "CONFIG.time"),
  },
  "CONFIG",
);

export function configOf(documentName: string): DocumentConfig {
  return CONFIG[documentName as "Actor"];
}
