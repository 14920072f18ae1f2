import { el, iconButton } from "../../common/dom.ts";
import type { Data } from "../../common/objects.ts";
import { OWNERSHIP_LEVELS } from "../../common/protocol.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { commonFields, ForeignField, IdField, typeFields } from "../data/document-fields.ts";
import { canvas, CONFIG, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Roll } from "../roll.ts";
import { settings } from "../settings.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";
import * as fields from "../data/fields.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerHints {
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

/** A roll is stored as a string of JSON. */
class RollField extends fields.StringField {
  protected override cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override problemWith(value: unknown): string | undefined {
    return (JSON.parse(value as string) as Data).evaluated ? undefined : "a roll in a message must be evaluated";
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare author: User | null;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;

  static override defineSchema(): Record<string, fields.DataField> {
    const speaker = {
      scene: new IdField(),
      actor: new IdField(),
      token: new IdField(),
      alias: new fields.StringField(),
    };
    return {
      ...commonFields(),
      ...typeFields("ChatMessage", "base"),
      style: new fields.NumberField({ required: true, choices: [0, 1, 2, 3], initial: 0 }),
      author: new ForeignField("User", () => game.userId),
      timestamp: new fields.NumberField({ required: true, nullable: false, initial: Date.now }),
      title: new fields.StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField(speaker),
      whisper: new fields.ArrayField(new IdField()),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new RollField()),
      sound: new fields.StringField({ required: true, nullable: true, blank: false, initial: null }),
    };
  }

  /** With no arguments, the speaker is the selected token, or else the user's character, or else the user. */
  static getSpeaker({ actor, token, alias }: SpeakerHints = {}): Speaker {
    const speaking = token ?? (actor ? actor.token : canvas.tokens.controlled[0]?.document);
    const who = speaking?.actor ?? actor ?? game.user.character;
    return {
      scene: speaking?.parent?.id ?? canvas.scene?.id ?? null,
      token: speaking?.id ?? null,
      actor: who?.id ?? null,
      alias: alias ?? speaking?.name ?? who?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Partial<Speaker>): Actor | null {
    const token = game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token);
    return token?.actor ?? game.actors.get(speaker?.actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    return game.users.filter((user) => (/^[GD]M$/i.test(name) ? user.isGM : user.name === name));
  }

  /** Applies a message mode to the data. `ChatMessage.create` does not apply the user's mode by default. */
  static applyMode(data: Data, mode = settings.get("core", "messageMode") as string): Data {
    if (!(mode in CONFIG.ChatMessage.modes)) throw new Error(`"${mode}" is not a message mode.`);
    if (mode === "ic" && !data.speaker) throw new TypeError("The in-character mode reads the message's speaker.");
    const named = (data.whisper ?? []) as string[];
    const gms = this.getWhisperRecipients("GM").map(({ id }) => id);
    if (mode === "gm" || mode === "blind") data.whisper = named.length > 0 ? named : gms;
    else data.whisper = mode === "self" ? [game.userId] : [];
    data.blind = mode === "blind";
    return data;
  }

  get alias(): string {
    return this.speaker.alias || this.author?.name || "Unknown user";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /**
   * Everyone sees that a private roll was made. Other whispers are hidden from all but author and recipients, even from
   * a GM.
   */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  /** `blind` hides a message from its author only if it has rolls. */
  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return this._source.author === user.id ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  /** The message in an exported log. It is synchronous, and knows only `content` and the rolls. */
  export(): string {
    const content = Object.assign(el("div"), { innerHTML: this.content }).textContent;
    const rolls = this.rolls.map(({ formula, total }) => `${formula} = ${total}`);
    return [`[${new Date(this.timestamp).toLocaleString()}] ${this.alias}`, content, ...rolls]
      .filter(Boolean)
      .join("\n");
  }

  async renderHTML(_options: Data = {}): Promise<HTMLElement> {
    const shown = this.isContentVisible;
    const content = el("div", { class: "message-content" });
    if (shown) content.innerHTML = await TextEditor.implementation.enrichHTML(this.content);
    if (this.isRoll && content.childElementCount === 0) {
      content.replaceChildren(...this.rolls.map((roll) => drawRoll(shown ? roll : undefined)));
    }

    const flavor = el("span", { class: "flavor-text" });
    if (shown) flavor.innerHTML = this.flavor;
    else flavor.textContent = `${this.author?.name ?? "Someone"} privately rolled some dice`;
    const recipients = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const header = el(
      "header",
      { class: "message-header flexrow", role: "none" },
      el("h3", { class: "message-sender" }, shown ? this.alias : this.author?.name),
      game.user.isGM && iconButton("Delete message", "trash", () => this.delete(), "message-delete"),
      shown && recipients && el("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor.hasChildNodes() && flavor,
    );

    const html = el("li", { class: "chat-message message flexcol", "data-message-id": this.id }, header, content);
    html.classList.toggle("whisper", this.whisper.length > 0);
    html.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, html, {});
    return html;
  }
}

function drawRoll(roll: Roll | undefined): HTMLElement {
  const formula = el("div", { class: "dice-formula" }, roll?.formula ?? "???");
  return el("div", { class: "dice-roll" }, formula, el("div", { class: "dice-total" }, String(roll?.total ?? "?")));
}
