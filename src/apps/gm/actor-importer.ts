import { createActors, describeFault, withIds } from "../../actions/paste-actors.ts";
import type { ActorType } from "../../data/actor-data.ts";
import { FAULTS_SHOWN } from "../../formats/skill-list/read.ts";
import { readStatBlocks, type StatBlocks } from "../../formats/stat-block/read.ts";
import { t } from "../../foundry/i18n.ts";
import { notify } from "../../foundry/refusal.ts";
import { setting } from "../../foundry/settings.ts";
import { loadLibrary } from "../../library/library.ts";
import type { Skill } from "../../rules/skill.ts";
import { type Handlers, idOf } from "../../ui/handlers.ts";
import { type Button, type MenuOption, menuOptions, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { listedAttributes } from "../../world/attributes.ts";
import { type ActorPreview, previewOfActor } from "./paste-preview.ts";

interface View {
  label: string;
  example: string;
  actors: (ActorPreview & { id: string; players: MenuOption[] })[];
  faults: string[];
  submit: Button<"create">;
}
export const PASTE_TEMPLATE = template<View, keyof ActorImporter["handlers"]>("apps/paste-actors");

/** Characters or NPCs from pasted stat blocks, previewed first. */
export class ActorImporter extends LokWindow<View> {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 640 },
    window: { icon: "fa-solid fa-people-group", resizable: true },
  };

  protected readonly template = PASTE_TEMPLATE;
  protected readonly handlers = {
    paste: ({ value }) => this.#readAgain(value),
    player: (menu) => this.#players.set(idOf(menu), menu.value),
    create: () => this.#create(),
  } satisfies Handlers<string>;
  #text = "";
  /** The list of attributes that the text was read with. */
  #attributes = "";
  #read: StatBlocks = { actors: [], faults: [] };
  readonly #players = new Map<string, string>();
  /** The ids that the text last gave, by how many there were. A name that is being retyped may be no actor for a moment. */
  readonly #idsByCount = new Map<number, string[]>();
  #pasteId = foundry.utils.randomID();

  constructor(
    private readonly actorType: ActorType,
    private readonly skills: Skill[],
  ) {
    super({ id: `lok-${actorType}s`, window: { title: `LOK.Paste.${actorType}.Title` } });
  }

  static async show(type: ActorType): Promise<unknown> {
    const { index } = await loadLibrary();
    return new ActorImporter(type, index.skills).open();
  }

  protected override get holdsWork(): boolean {
    return this.#text.trim() !== "";
  }

  /** A fault may ask the GM to add an attribute, and must go once they have. */
  protected override onWorldChange(): unknown {
    if (this.#attributes !== setting("attributes")) this.#readAgain(this.#text);
    return this.render();
  }

  #readAgain(text: string): void {
    this.#text = text;
    this.#attributes = setting("attributes");
    this.#read = readStatBlocks(this.#text, this.skills, listedAttributes());
    this.#followRenames();
  }

  /** An actor's id comes from its name. While there are as many actors as before, a player stays with their place. */
  #followRenames(): void {
    const ids = withIds(this.#read.actors, this.#pasteId).map(([id]) => id);
    const before = this.#idsByCount.get(ids.length) ?? [];
    this.#idsByCount.set(ids.length, ids);
    for (const [at, id] of ids.entries()) {
      const old = before[at] ?? "";
      const player = this.#players.get(old);
      if (player && !ids.includes(old) && !before.includes(id)) this.#players.set(id, player);
    }
  }

  async #create(): Promise<void> {
    const [{ actors }, text] = [this.#read, this.#text];
    const paste = { type: this.actorType, pasteId: this.#pasteId, players: this.#players };
    await createActors(actors, paste);
    notify("info", t(`LOK.Paste.${this.actorType}.Done`, { count: actors.length }));
    this.#pasteId = foundry.utils.randomID();
    // What was added meanwhile is still to be created.
    this.#readAgain(this.#text.startsWith(text) ? this.#text.slice(text.length).trimStart() : this.#text);
    const box = this.element?.querySelector("textarea");
    if (box) box.value = this.#text;
    if (!this.holdsWork) await this.dismiss();
  }

  #playerMenu(actorId: string): MenuOption[] {
    const players = game.users.filter(({ isGM }) => !isGM).map(({ id }) => id);
    if (this.actorType !== "character" || !players.length) return [];
    const nameOf = (id: string): string => game.users.get(id)?.name ?? t("LOK.Paste.NoPlayer");
    return menuOptions(["", ...players], this.#players.get(actorId) ?? "", nameOf);
  }

  protected view(): View {
    const { actorType: type } = this;
    const { actors, faults } = this.#read;
    const locked = faults.length ? t("LOK.Import.FixFirst") : actors.length ? "" : t("LOK.Paste.PasteFirst");
    const unshown = faults.length - FAULTS_SHOWN;
    return {
      label: t(`LOK.Paste.${type}.Label`),
      example: t(`LOK.Paste.${type}.Example`),
      actors: withIds(actors, this.#pasteId).map(([id, actor]) => ({
        id,
        ...previewOfActor(actor, this.skills, id),
        players: this.#playerMenu(id),
      })),
      faults: [
        ...faults.slice(0, FAULTS_SHOWN).map(describeFault),
        ...(unshown > 0 ? [t("LOK.Paste.MoreFaults", { count: unshown })] : []),
      ],
      submit: { click: "create", label: t(`LOK.Paste.${type}.Create`), primary: true, locked },
    };
  }
}
