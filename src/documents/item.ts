import { forget } from "../actions/purchases.ts";
import type { ItemData } from "../data/item-data.ts";
import { t } from "../foundry/i18n.ts";
import { notify, showRefusals } from "../foundry/refusal.ts";
import type { PercentageSkill } from "../rules/learning.ts";
import type { OwnedSkill } from "../rules/prerequisites.ts";
import { keyOf, SKILL_ICONS, type SkillSystem, type SkillType } from "../rules/skill.ts";

export class LokItem extends Item {
  declare type: SkillType;
  declare system: ItemData;

  static override getDefaultArtwork(data: Item.CreateData): { img: string } {
    const icons: Record<string, string | undefined> = SKILL_ICONS;
    return { img: icons[data.type] ?? "icons/svg/item-bag.svg" };
  }

  /** The skill's identity; the name is only a label. A name with no letter or digit falls back on the id. */
  get key(): string {
    return this.system.key || keyOf(this.name) || (this.id ?? "");
  }

  /** Whether using it counts as being in the fight. */
  get fights(): boolean {
    return this.type === "combatSkill" || Boolean(this.system.use);
  }

  /** The skill as the rules see it. */
  get asSkill(): OwnedSkill {
    const system = { ...(this._source.system as SkillSystem), key: this.key };
    return { name: this.name, type: this.type, system, natural: this.system.natural };
  }

  get learner(): PercentageSkill {
    const { natural, max = null, reward = "" } = this.system;
    return { key: this.key, natural: natural ?? 0, max, reward };
  }

  /** Stores the key of an Item that is about to be created, so that renaming it changes nothing. A taken one gets a number. */
  pinKey(taken: ReadonlySet<string> = new Set()): string {
    let { key } = this;
    for (let copy = 2; taken.has(key); copy++) key = `${this.key}-${copy}`;
    if (key !== this.system.key) this.updateSource({ system: { key } });
    return key;
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    this.pinKey();
    if (!this.actor?.items.some(({ key }) => key === this.key)) return undefined;
    notify("warn", t("LOK.Refusal.About", { subject: this.name, reason: t("LOK.Refusal.AlreadyKnown") }));
    return false;
  }

  protected override _onDelete(...args: Parameters<Item["_onDelete"]>): void {
    super._onDelete(...args);
    const [, userId] = args;
    const { actor } = this;
    if (actor && userId === game.user.id) void showRefusals(() => forget(actor, this));
  }
}
