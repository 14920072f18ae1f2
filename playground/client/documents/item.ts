import type { Data } from "../../common/objects.ts";
import type { Collection } from "../data/collection.ts";
import { directoryFields, EmbeddedField, imageField, typeFields } from "../data/document-fields.ts";
import type { DataField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare type: string;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...directoryFields(),
      ...typeFields("Item"),
      img: imageField((source: Data) => (this.implementation as typeof Item).getDefaultArtwork(source).img),
      effects: new EmbeddedField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }
}
