import { saveEdit, saveName, saveText } from "../../actions/edits.ts";
import type { GearSource } from "../../data/gear-data.ts";
import { type GearItem, skillsOf } from "../../data/item-types.ts";
import { readDamageFormula } from "../../formats/damage-formula.ts";
import { compareNames, t } from "../../foundry/i18n.ts";
import { unwrap } from "../../foundry/refusal.ts";
import { keyOf } from "../../rules/skill.ts";
import { draw } from "../../ui/draw.ts";
import { labelOf, readCountField, readNameField } from "../../ui/fields.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { pickImage } from "../../ui/prompts.ts";
import { type MenuOption, menuOptions, renderView, template } from "../../ui/templates.ts";
import { describeSkillKey } from "../../world/effects.ts";

interface View extends GearSource {
  name: string;
  img: string | null;
  readonly: boolean;
  /** The owner's strikes. Gear that nobody owns has a text field instead. */
  strikes: MenuOption[] | undefined;
}
type Handler = "name" | "image" | "count" | "equipped" | "damage" | "skill" | "description";
export const GEAR_TEMPLATE = template<View, Handler>("sheets/gear");

function strikeOptions(actor: Actor.Implementation, chosen: string): MenuOption[] {
  const strikes = skillsOf(actor).filter(({ key, system }) => system.stored.use === "strike" || key === chosen);
  const choices = strikes.map(({ key, name }) => [key, name] as const).sort(([, a], [, b]) => compareNames(a, b));
  if (chosen && !strikes.some(({ key }) => key === chosen)) choices.push([chosen, describeSkillKey(actor, chosen)]);
  return menuOptions([["", t("LOK.Gear.NoStrike")], ...choices], chosen);
}

export class GearSheet extends foundry.applications.sheets.ItemSheetV2 {
  static override DEFAULT_OPTIONS: object = { classes: ["lok"], position: { width: 440 }, window: { resizable: true } };

  readonly #handlers: Handlers<Handler> = {
    name: (field) => saveName(this.#gear, readNameField(field)),
    image: () => pickImage(this.#gear.img, (img) => saveEdit(this.#gear, { img })),
    count: (field) =>
      this.#save({ [field.name]: field.value.trim() || field.name !== "armour" ? readCountField(field) : 0 }),
    equipped: ({ checked }) => this.#save({ equipped: checked }),
    damage: (field) => this.#save({ damage: unwrap(readDamageFormula(field.value), labelOf(field)) }),
    skill: ({ value }) => this.#save({ skill: this.#gear.actor ? value : keyOf(value) }),
    description: ({ value }) =>
      saveText(this.#gear, t("LOK.Field.Description"), value, { system: { description: value.trim() } }),
  };

  /** The sheet is registered for gear alone. */
  get #gear(): GearItem {
    return this.item as GearItem;
  }

  #save(system: Partial<GearSource>): Promise<void> {
    return saveEdit(this.#gear, { system });
  }

  protected override _renderHTML(): Promise<string> {
    const { name, img, actor, system } = this.#gear;
    const strikes = actor ? strikeOptions(actor, system.skill) : undefined;
    return renderView(GEAR_TEMPLATE, { ...system._source, name, img, readonly: !this.isEditable, strikes });
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    draw(content, html, this.#handlers);
  }

  /** The template disables the fields itself. */
  protected override _toggleDisabled(): void {}
}
