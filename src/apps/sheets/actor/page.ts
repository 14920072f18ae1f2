import { addGearByName, copyGear } from "../../../actions/edits/gear.ts";
import { isItemOf, isSkill } from "../../../data/item-types.ts";
import { useUp } from "../../../ui/drafts.ts";
import { type Control, draftOf, type Handlers } from "../../../ui/handlers.ts";
import { renderView, template } from "../../../ui/templates.ts";
import { drawSheet } from "../draw-sheet.ts";
import { addEffectMenu, addGearMenu, addSkillMenu } from "../menus.ts";
import { actorHandlers } from "./actor-handlers.ts";
import { type ActorView, actorView } from "./actor-view.ts";
import { saveBiography } from "./biography.ts";
import { renderCharacter } from "./character.ts";
import { dropFolder, dropSkill } from "./drop-skill.ts";
import { addDraftedEffect } from "./effects-view.ts";
import { payDrafted } from "./gear-handlers.ts";
import { HISTORY_PAGE } from "./history-view.ts";
import { renderNpc } from "./npc.ts";
import type { SheetDraft, SheetHandler } from "./sheet-view.ts";

export const LIMITED_TEMPLATE = template<ActorView>("sheets/limited");

interface Sheet {
  actor: Actor.Implementation;
  isEditable: boolean;
  render(): Promise<unknown>;
}

/** The contents of one actor's sheet: what it shows, and what its controls do. */
export class ActorPage {
  readonly #draft: SheetDraft = {
    tab: "skills",
    editing: false,
    search: "",
    sort: "name",
    filter: "",
    failedChecks: false,
    shown: HISTORY_PAGE,
    effectName: "",
    effectSkill: "",
    effectAmount: "",
    gearName: "",
    price: "",
    priceNote: "",
  };
  readonly #handlers: Handlers<SheetHandler> = {
    ...actorHandlers(() => this.sheet.actor),
    edit: (field) => this.#change(draftOf(field)),
    showRewards: () => this.#change({ tab: "skills", search: "" }),
    more: () => this.#change({ shown: this.#draft.shown + HISTORY_PAGE }),
    addEffect: () => this.#useUp({ effectName: "", effectAmount: "" }, addDraftedEffect(this.sheet.actor, this.#draft)),
    addGear: () => this.#useUp({ gearName: "" }, addGearByName(this.sheet.actor, this.#draft.gearName)),
    pay: () => this.#useUp({ price: "", priceNote: "" }, payDrafted(this.sheet.actor, this.#draft)),
  };

  constructor(private readonly sheet: Sheet) {}

  #change(change: Partial<SheetDraft>): Promise<unknown> {
    Object.assign(this.#draft, change);
    return this.sheet.render();
  }

  #useUp(reset: Partial<SheetDraft>, action: Promise<unknown>): Promise<void> {
    return useUp(this.sheet, this.#draft, reset, action);
  }

  /**
   * Listens on the editor itself. It also saves as it leaves the page, and that event no longer bubbles up to the
   * sheet.
   */
  readonly #onBiographyChange = ({ target, currentTarget }: Event): void => {
    // A secret's Reveal button also sends a change, which Foundry's sheet saves itself.
    if (target === currentTarget) void this.#saveBiography(currentTarget as Control);
  };

  async #saveBiography(editor: Control): Promise<void> {
    if (await saveBiography(this.sheet.actor, editor)) return;
    // The editor still shows what was typed. Clearing `data-keep` has the next redraw put back what is stored.
    editor.closest("[data-keep]")?.setAttribute("data-keep", "");
    await this.sheet.render();
  }

  async render(): Promise<string> {
    const { actor, isEditable } = this.sheet;
    const common = await actorView(actor, isEditable, this.#draft.editing);
    if (actor.limited) return renderView(LIMITED_TEMPLATE, common);
    return (actor.type === "npc" ? renderNpc : renderCharacter)(actor, { ...this.#draft, ...common });
  }

  draw(html: string, content: HTMLElement): void {
    drawSheet(this.sheet.actor, content, html, this.#handlers);
    content.querySelector("prose-mirror")?.addEventListener("change", this.#onBiographyChange);
  }

  addMenus(): void {
    for (const add of [addSkillMenu, addGearMenu, addEffectMenu]) add(this.sheet, this.#handlers);
  }

  async dropItem(item: Item.Implementation): Promise<void> {
    const { actor } = this.sheet;
    if (item.actor?.uuid === actor.uuid) return;
    if (isSkill(item)) await dropSkill(actor, item);
    else if (isItemOf(item, "gear")) await copyGear(actor, item);
  }

  dropFolder(folder: Folder.Implementation): Promise<void> {
    return dropFolder(this.sheet.actor, folder);
  }
}
