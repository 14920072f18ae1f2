import { mayAdjust } from "../../actions/adjustments.ts";
import { isSkill } from "../../data/item-types.ts";
import { t } from "../../foundry/i18n.ts";
import { showRefusals } from "../../foundry/refusal.ts";
import { stableId } from "../../ledger/stable-id.ts";
import { POOLS } from "../../rules/changes.ts";
import { draw, renderView } from "../../ui/draw.ts";
import { type Control, draftOf, type Handlers } from "../../ui/handlers.ts";
import { offeredButtons } from "../../ui/reward-buttons.ts";
import { learnsByUse } from "../../world/actors.ts";
import { actorHandlers } from "./actor-handlers.ts";
import { dropSkill } from "./drop-skill.ts";
import { addEffect, type EffectDraft } from "./effects-view.ts";
import { HISTORY_PAGE, type HistoryFilter } from "./history-view.ts";
import type { SkillFilter } from "./skill-rows.ts";

/** Rewards listed at once; the next appear as these are answered. */
const REWARDS_SHOWN = 5;

interface Draft extends SkillFilter, HistoryFilter, EffectDraft {
  tab: string;
  editing: boolean;
}

/** What the character and NPC sheets share. */
export abstract class LokActorSheet extends foundry.applications.sheets.ActorSheetV2 {
  static override DEFAULT_OPTIONS: object = { classes: ["lok"], window: { resizable: true } };

  protected abstract readonly template: string;
  /** What is typed, ticked and open on this sheet alone. None of it is saved. */
  protected readonly draft: Draft = {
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
  };
  readonly #handlers: Handlers = {
    ...actorHandlers(() => this.actor),
    edit: (field) => this.#change(draftOf(field)),
    showRewards: () => this.#change({ tab: "skills", search: "" }),
    more: () => this.#change({ shown: this.draft.shown + HISTORY_PAGE }),
    addEffect: async () => {
      await addEffect(this.actor, this.draft);
      await this.#change({ effectName: "", effectAmount: "" });
    },
  };

  protected abstract view(actor: Actor.Implementation): object;

  #change(change: Partial<Draft>): Promise<unknown> {
    Object.assign(this.draft, change);
    return this.render();
  }

  /** Not a delegated handler: the editor also saves as it leaves the page, when its event no longer bubbles here. */
  readonly #saveBiography = ({ target, currentTarget }: Event): void => {
    // A secret's Reveal button also sends a change, which Foundry's sheet saves itself.
    if (target !== currentTarget) return;
    void this.actor.update({ system: { biography: (currentTarget as Control).value } });
  };

  async #commonView(): Promise<object> {
    const { actor, isEditable } = this;
    const { name, img, uuid, system } = actor;
    const { stored } = system;
    const editing = isEditable && this.draft.editing;
    const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(stored.biography, {
      secrets: actor.isOwner,
      relativeTo: actor,
    });
    return {
      ...this.draft,
      name,
      img,
      editable: isEditable,
      editing,
      adjusting: editing && mayAdjust(),
      biography: { uuid, enriched, source: stored.biography, version: stableId(enriched, String(isEditable)) },
      resources: (["hp", "sp"] as const).map((id) => ({
        id,
        label: t(`LOK.Pool.${id}`),
        ...system.stored[id],
        shownMax: system[id].max,
      })),
      pools: POOLS.filter((id) => system[id] !== 0 || (learnsByUse(actor) && (id !== "cp" || editing))).map((id) => ({
        id,
        label: t(`LOK.Pool.${id}`),
        title: t(`LOK.PoolName.${id}`),
        value: system[id],
        overdrawn: system[id] < 0,
      })),
      rewardCount: system.openRewards.length,
      rewards: system.openRewards.slice(0, isEditable ? REWARDS_SHOWN : 0).map((offer) => ({
        id: offer.id,
        skill: actor.skill(offer.key)?.name,
        buttons: offeredButtons(actor, offer),
      })),
    };
  }

  protected override async _renderHTML(): Promise<string> {
    const common = await this.#commonView();
    if (this.actor.limited) return renderView("sheets/limited", common);
    return renderView(this.template, { ...common, ...this.view(this.actor) });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    draw(content, html, this.#handlers);
    content.querySelector("prose-mirror")?.addEventListener("change", this.#saveBiography);
  }

  /** The templates leave out what a viewer may not change. Foundry would also disable the tabs and the search. */
  protected override _toggleDisabled(): void {}

  protected override async _onDropItem(_event: DragEvent, item: Item.Implementation): Promise<null> {
    if (this.isEditable && isSkill(item) && item.actor?.uuid !== this.actor.uuid)
      await showRefusals(() => dropSkill(this.actor, item));
    return null;
  }
}
