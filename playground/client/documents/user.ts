import { ForcedDeletion } from "../../common/objects.ts";
import { USER_ROLES } from "../../common/protocol.ts";
import { commonFields, ForeignField } from "../data/document-fields.ts";
import { type DataField, NumberField, ObjectField, StringField } from "../data/fields.ts";
import { type CanvasToken, game } from "../globals.ts";
import { sendQuery } from "../queries.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";

export class User extends Document {
  static override documentName = "User";

  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;
  active = false;
  /** Foundry also tells each client of the other users' targets. Here only the seat's own user has any. */
  readonly targets = new Set<CanvasToken>();

  static override defineSchema(): Record<string, DataField> {
    return {
      ...commonFields(),
      name: new StringField({ required: true, blank: false }),
      role: new NumberField({ required: true, choices: Object.values(USER_ROLES), initial: USER_ROLES.PLAYER }),
      character: new ForeignField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  /** Also true for an Assistant GM. */
  get isGM(): boolean {
    return this.role >= USER_ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    return sendQuery(this.id, name, data, timeout);
  }

  assignHotbarMacro(macro: Document | null, slot: number | string): Promise<this | undefined> {
    return this.update({ hotbar: { [slot]: macro?.id ?? new ForcedDeletion() } });
  }
}
