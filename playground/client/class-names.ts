// Foundry's classes refer to one another: an Actor has Items, and an Item has an Actor.
// A file that needs the type of a class above it names it here, as Foundry's global types do, so imports run one way.
import type * as actor from "./documents/actor.ts";
import type * as chatMessage from "./documents/chat-message.ts";
import type * as combat from "./documents/combat.ts";
import type * as compendium from "./documents/compendium.ts";
import type * as document from "./documents/document.ts";
import type * as item from "./documents/item.ts";
import type * as simple from "./documents/simple.ts";
import type * as token from "./documents/token.ts";
import type * as user from "./documents/user.ts";
import type * as worldCollection from "./documents/world-collection.ts";
import type * as roll from "./roll.ts";

declare global {
  namespace StandIn {
    type Actor = actor.Actor;
    type ChatMessage = chatMessage.ChatMessage;
    type Combat = combat.Combat;
    type Combats = worldCollection.Combats;
    type CompendiumCollection = compendium.CompendiumCollection;
    type Document = document.Document;
    type Folder = simple.Folder;
    type Item = item.Item;
    type JournalEntry = simple.JournalEntry;
    type Macro = simple.Macro;
    type Messages = worldCollection.Messages;
    type Scene = token.Scene;
    type Scenes = worldCollection.Scenes;
    type TokenDocument = token.TokenDocument;
    type User = user.User;
    type Users = worldCollection.Users;
    type WorldCollection<T extends Document> = worldCollection.WorldCollection<T>;
    type DocumentClass = typeof document.Document;
    type TextEditorClass = typeof import("./apps/text-editor.ts").TextEditor;
    type RollClass = typeof roll.Roll;
  }
}
