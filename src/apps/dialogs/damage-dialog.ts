import { t } from "../../foundry/i18n.ts";
import { stableId } from "../../ledger/stable-id.ts";
import { editDraft, type Handlers } from "../../ui/handlers.ts";
import { readModifiersField } from "../../ui/read-fields.ts";
import { template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import type { RollCard } from "../../world/cards.ts";
import type { DamageSource } from "../../world/gear.ts";
import { referenceTo } from "../../world/naming.ts";
import { isOutOfReach } from "../../world/ownership.ts";

interface View {
  name: string;
  formula: string;
  modifiers: string;
}
export const DAMAGE_DIALOG_TEMPLATE = template<View, keyof DamageDialog["handlers"]>("apps/damage");

/** Modifiers for one roll of damage. */
export class DamageDialog extends LokWindow<View> {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-burst" } };

  protected readonly template = DAMAGE_DIALOG_TEMPLATE;
  readonly #draft = { modifiers: "" };
  protected readonly handlers = {
    edit: (field) => editDraft(this.#draft, field),
    roll: () => {
      const modifiers = readModifiersField(this.#draft.modifiers, t("LOK.Roll.Modifiers"));
      return this.closeAnd(() => this.actor.rollDamage(this.source.id, { modifiers, strike: this.strike }));
    },
  } satisfies Handlers<string>;

  constructor(
    private readonly actor: Actor.Implementation,
    private readonly source: DamageSource,
    private readonly strike?: RollCard,
  ) {
    const title = t("LOK.Damage.Title", { name: referenceTo(actor).name });
    super({ id: `lok-damage-${stableId(actor.uuid, source.id, strike?.id ?? "")}`, window: { title } });
  }

  protected override get isOver(): boolean {
    return isOutOfReach(this.actor) || !this.actor.items.has(this.source.id);
  }

  protected view(): View {
    return { name: this.source.name, formula: this.source.formula, ...this.#draft };
  }
}
