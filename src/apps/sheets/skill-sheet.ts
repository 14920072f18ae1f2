import { mayAdjust, requireMayAdjust, setNatural } from "../../actions/adjustments.ts";
import { saveEdit, saveName, saveText } from "../../actions/edits.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { readDamageFormula } from "../../formats/damage-formula.ts";
import { readModifiers, writeModifiers } from "../../formats/modifiers.ts";
import { readIndexedRequirements, writeRequirements } from "../../formats/requirements.ts";
import { t } from "../../foundry/i18n.ts";
import { notify, Refusal, unwrap } from "../../foundry/refusal.ts";
import { loadLibrary } from "../../library/library.ts";
import { keyOf, type SkillSystem, USES } from "../../rules/skill.ts";
import { linkedHTML } from "../../ui/descriptions.ts";
import { labelOf, readCountField, readIntegerField, readLevelField, readNameField } from "../../ui/fields.ts";
import type { Control, Handlers } from "../../ui/handlers.ts";
import { type MenuOption, menuOptions, renderView, template } from "../../ui/templates.ts";
import { type EffectHandler, effectHandlers } from "./effect-handlers.ts";
import { type EffectRow, effectRows } from "./effect-rows.ts";
import { LokItemSheet } from "./item-sheet.ts";

interface View extends Omit<SkillSystem, "requires" | "parts"> {
  name: string;
  img: string | null;
  kind: string;
  natural: number | null;
  /** Whether no field can be changed. */
  readonly: boolean;
  /** Whether the fields that decide what the skill can become cannot be changed. */
  fixed: boolean;
  owned: boolean;
  percentage: boolean;
  hasNumber: boolean;
  hasLevel: boolean;
  requires: string;
  parts: string;
  uses: MenuOption[];
  /** The description with its links, if it has any. */
  linked: string;
  effects: EffectRow[];
  /** For the partials that an actor's sheet shares. This sheet has no Edit switch, so the two are the same. */
  editable: boolean;
  editing: boolean;
}
type Handler =
  | "name"
  | EffectHandler
  | "description"
  | "text"
  | "key"
  | "cost"
  | "max"
  | "start"
  | "natural"
  | "parts"
  | "reward"
  | "damage"
  | "requires";
export const SKILL_TEMPLATE = template<View, Handler>("sheets/skill");

function isBlank({ value }: Control): boolean {
  return !value.trim();
}

/** One page for all four types of skill. An owned skill shows its level, which lives in the ledger, and not its start. */
export class SkillSheet extends LokItemSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 460, height: 600 } };

  protected readonly handlers: Handlers<Handler> = {
    name: (field) => saveName(this.#skill, readNameField(field)),
    ...effectHandlers(() => this.#skill.effects),
    description: ({ value }) =>
      saveText(this.#skill, t("LOK.Field.Description"), value, { system: { description: value.trim() } }),
    text: ({ name, value }) => this.#save({ [name]: value.trim() }),
    key: (field) => this.#save({ key: keyOf(field.value) || keyOf(this.#skill.name) }),
    cost: (field) => this.#save({ cost: isBlank(field) ? null : readCountField(field) }),
    max: (field) => this.#saveRange(field, { max: isBlank(field) ? null : readCountField(field) }),
    start: (field) => this.#saveRange(field, { start: this.#startIn(field) }),
    natural: (field) =>
      this.#skill.actor && setNatural(this.#skill.actor, this.#skill.key, readLevelField(field, this.#skill)),
    parts: (field) => this.#save({ parts: unwrap(readModifiers(field.value), labelOf(field)) }),
    reward: ({ value }) => this.#save({ reward: value.trim() }),
    damage: (field) => this.#save({ damage: unwrap(readDamageFormula(field.value), labelOf(field)) }),
    requires: (field) => this.#saveRequirements(field),
  };

  /** The sheet is registered for the types of skill alone. */
  get #skill(): SkillItem {
    return this.item as SkillItem;
  }

  #startIn(field: Control): number | null {
    if (this.#skill.type === "skill") return readCountField(field);
    return isBlank(field) ? null : readIntegerField(field);
  }

  #save(system: Partial<SkillSystem>): Promise<unknown> {
    if (this.#skill.actor) requireMayAdjust();
    return saveEdit(this.#skill, { system });
  }

  /** An unknown skill is only a warning, since the GM may be about to make it. */
  async #saveRequirements(field: Control): Promise<void> {
    const { value } = field;
    const { index } = await loadLibrary();
    const requires = unwrap(readIndexedRequirements(value, index), labelOf(field));
    await this.#save({ requires });
    const unknown = requires.find(({ name }) => !index.find(name));
    if (unknown) notify("warn", t("LOK.Field.RequiresUnknown", { name: unknown.name }));
  }

  /** Saves a start or a maximum. An owned skill may stand above its maximum, but a listed one may not start there. */
  #saveRange(field: Control, change: Pick<SkillSystem, "start" | "max">): Promise<unknown> {
    const { start = null, max = null } = { ...this.#skill.system.asSkill.system, ...change };
    if (!this.#skill.actor && start !== null && max !== null && start > max) {
      throw new Refusal("LOK.Refusal.StartAboveMaximum", { start, max }, labelOf(field));
    }
    return this.#save(change);
  }

  protected override async _renderHTML(): Promise<string> {
    const { name, type, img, actor } = this.#skill;
    const { system, natural } = this.#skill.system.asSkill;
    const readonly = !this.isEditable;
    // A prerequisite whose key is not made from its name needs the library to be written out.
    const hasCustomKey = system.requires.some((needed) => needed.key !== keyOf(needed.name));
    return renderView(SKILL_TEMPLATE, {
      ...system,
      name,
      img,
      natural,
      readonly,
      editable: !readonly,
      editing: !readonly,
      linked: await linkedHTML(system.description),
      effects: effectRows(actor, this.#skill.effects, !readonly),
      // The numbers on an owned skill decide what it can become, so they follow the spending setting.
      fixed: readonly || (actor !== null && !mayAdjust()),
      owned: actor !== null,
      kind: t(`TYPES.Item.${type}`),
      percentage: type === "skill",
      hasNumber: type === "skill" || type === "combatSkill",
      hasLevel: natural !== null,
      requires: writeRequirements(system.requires, hasCustomKey ? (await loadLibrary()).index.skills : []),
      parts: writeModifiers(system.parts ?? []),
      uses: menuOptions(
        (["", ...USES] as const).map((use) => [use, t(`LOK.Use.${use || "none"}`)]),
        system.use ?? "",
      ),
    });
  }
}
