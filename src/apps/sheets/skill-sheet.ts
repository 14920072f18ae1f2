import { startCase } from "es-toolkit/string";
import { mayAdjust, requireMayAdjust, setNatural } from "../../actions/edits/adjustments.ts";
import { saveEdit, saveName } from "../../actions/edits/fields.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { readListedLevel, withAverageLevels } from "../../formats/attribute-formula.ts";
import { readInflicted } from "../../formats/conditions.ts";
import { readDamageFormula } from "../../formats/damage-formula.ts";
import { readModifiers, writeModifiers } from "../../formats/modifiers.ts";
import { excerpt } from "../../formats/names.ts";
import { hasSign, readInteger, writeLevel } from "../../formats/numbers.ts";
import { readIndexedRequirements, writeRequirements } from "../../formats/requirements.ts";
import { t } from "../../foundry/i18n.ts";
import { notify, Refusal, unwrap } from "../../foundry/refusal.ts";
import { loadLibrary, WORLD_PACK } from "../../library/library.ts";
import { requireFreeKey, requireFreeName } from "../../library/own-keys.ts";
import { describeDiffering } from "../../library/owned-copies.ts";
import { keyOf, type Skill, type SkillSystem, type SkillType, usesOf } from "../../rules/skill.ts";
import type { Control, Handlers } from "../../ui/handlers.ts";
import { readLevelField, readNameField, readTotalField } from "../../ui/read-fields.ts";
import { type MenuOption, menuOptions, renderView, template } from "../../ui/templates.ts";
import { listedAttributes } from "../../world/attributes.ts";
import { listedConditions } from "../../world/conditions.ts";
import { skillNameOf } from "../../world/describe-changes.ts";
import { findSkill } from "../../world/skills.ts";
import { OwnedUpdater } from "../gm/owned-updater.ts";
import { type ItemView, LokItemSheet } from "./item-sheet.ts";

interface View extends Omit<SkillSystem, "requires" | "parts" | "start" | "max">, ItemView {
  kind: string;
  /** A formula, or else a number. */
  start: string;
  max: string;
  /** Says how many owned copies differ from this listed skill, if any do. */
  differing: string;
  natural: string;
  /** Whether the fields that decide what the skill can become cannot be changed. */
  fixed: boolean;
  owned: boolean;
  percentage: boolean;
  hasNumber: boolean;
  isSpell: boolean;
  isSpecialized: boolean;
  /** Whether it has the fields for what it does to a target. */
  acts: boolean;
  /** The name of the skill that a specialized spell is cast with. */
  castWith: string;
  hasLevel: boolean;
  requires: string;
  parts: string;
  uses: MenuOption[];
}
export const SKILL_TEMPLATE = template<View, keyof SkillSheet["handlers"]>("sheets/skill");

function isBlank({ value }: Control): boolean {
  return !value.trim();
}

/** What a listed skill stores for a start or a maximum that is typed on its sheet: a number, or a formula and its average. */
function readListedField(skill: Skill, name: "start" | "max", field: Control): Partial<SkillSystem> {
  const { label } = field;
  const isChange = skill.type === "skill" && hasSign(field.value.trim()) && readInteger(field.value).ok;
  if (isChange && skill.system[`${name}Formula`]) throw new Refusal("LOK.Refusal.ChangeToFormula", {}, label);
  const text = isChange ? String(readTotalField(field, skill.system[name] ?? null)) : field.value.replace(/^\s*=/, "");
  const attributes = listedAttributes();
  const isNone = isBlank(field) && (name === "max" || skill.type !== "skill");
  const { value, formula } = isNone ? { value: null, formula: "" } : unwrap(readListedLevel(text, attributes), label);
  if (value !== null && value < 0 && !formula && (name === "max" || skill.type === "skill"))
    throw new Refusal("LOK.Refusal.Negative", { value }, label);
  const system = { ...skill.system, [name]: value, [`${name}Formula`]: formula };
  const averaged = withAverageLevels({ ...skill, system }, attributes).system;
  const { start = null, max = null, startFormula = "", maxFormula = "" } = averaged;
  if (!startFormula && !maxFormula && start !== null && max !== null && start > max)
    throw new Refusal("LOK.Refusal.StartAboveMaximum", { start, max }, label);
  // An average start is held to the maximum, so it may change with that.
  return name === "start" ? { start, startFormula } : { max, maxFormula, ...(startFormula && { start }) };
}

/** One page for all four types of skill. An owned skill shows its level, which lives in the ledger, and not its start. */
export class SkillSheet extends LokItemSheet {
  static override DEFAULT_OPTIONS: object = { position: { width: 460, height: 600 } };

  protected readonly handlers = {
    name: (field) => this.#rename(readNameField(field)),
    ...this.itemHandlers,
    text: ({ name, value }) => this.#save({ [name]: value.trim() }),
    key: (field) => this.#saveKey(keyOf(field.value) || keyOf(this.#skill.name)),
    cost: (field) =>
      this.#save({ cost: isBlank(field) ? null : readTotalField(field, this.#skill.system.stored.cost) }),
    max: (field) =>
      this.#skill.actor
        ? this.#save({
            max: isBlank(field) ? null : readTotalField(field, this.#skill.system.stored.max ?? null, this.#skill),
          })
        : this.#save(readListedField(this.#skill.system.asSkill, "max", field)),
    start: (field) => this.#save(readListedField(this.#skill.system.asSkill, "start", field)),
    natural: (field) =>
      this.#skill.actor && setNatural(this.#skill.actor, this.#skill.key, readLevelField(field, this.#skill)),
    parts: (field) => this.#save({ parts: unwrap(readModifiers(field.value), field.label) }),
    reward: ({ value }) => this.#save({ reward: value.trim() }),
    damage: (field) => this.#save({ damage: unwrap(readDamageFormula(field.value), field.label) }),
    healing: (field) => this.#save({ healing: unwrap(readDamageFormula(field.value), field.label) }),
    mep: (field) =>
      this.#save({ mep: isBlank(field) ? null : readTotalField(field, this.#skill.system.stored.mep ?? null) }),
    inflicts: (field) => this.#save({ inflicts: unwrap(readInflicted(field.value, listedConditions()), field.label) }),
    castWith: (field) => this.#saveCastingSkill(field),
    requires: (field) => this.#saveRequirements(field),
    review: () => new OwnedUpdater().open(),
  } satisfies Handlers<string>;

  /** The sheet is registered for the types of skill alone. */
  get #skill(): SkillItem {
    return this.item as SkillItem;
  }

  async #rename(name: string): Promise<void> {
    await requireFreeName(this.#skill, name);
    await saveName(this.#skill, name);
  }

  async #saveKey(key: string): Promise<void> {
    await requireFreeKey(this.#skill, key);
    await this.#save({ key });
  }

  #save(system: Partial<SkillSystem>): Promise<unknown> {
    if (this.#skill.actor) requireMayAdjust();
    return saveEdit(this.#skill, { system });
  }

  async #saveCastingSkill(field: Control): Promise<void> {
    const owned = this.#skill.actor && findSkill(this.#skill.actor, field.value.trim())?.system.asSkill;
    const skill = isBlank(field) ? undefined : (owned ?? (await loadLibrary()).index.find(field.value.trim()));
    if (!isBlank(field) && skill?.type !== "skill")
      throw new Refusal("LOK.Refusal.NotPercentage", { name: excerpt(field.value) }, field.label);
    await this.#save({ skill: skill?.system.key ?? "" });
  }

  /** An unknown skill is only a warning, since the GM may be about to make it. */
  async #saveRequirements(field: Control): Promise<void> {
    const { value } = field;
    const { index } = await loadLibrary();
    const requires = unwrap(readIndexedRequirements(value, index), field.label);
    await this.#save({ requires });
    const unknown = requires.find(({ name }) => !index.find(name));
    if (unknown) notify("warn", t("LOK.Field.RequiresUnknown", { name: unknown.name }));
  }

  /** For a GM, on a skill of the world's list. */
  async #describeCopies(): Promise<string> {
    if (this.#skill.pack !== WORLD_PACK || !game.user.isGM || !game.socket.connected) return "";
    return describeDiffering([this.#skill.key]);
  }

  protected override async _renderHTML(): Promise<string> {
    const { type, actor } = this.#skill;
    const { system, natural } = this.#skill.system.asSkill;
    const written = (level?: number | null): string => (typeof level === "number" ? writeLevel(level, type) : "");
    return renderView(SKILL_TEMPLATE, {
      ...system,
      ...(await this.itemView(system.description)),
      natural: written(natural),
      start: system.startFormula || written(system.start),
      max: (!actor && system.maxFormula) || written(system.max),
      differing: await this.#describeCopies(),
      // The numbers on an owned skill decide what it can become, so they follow the spending setting.
      fixed: !this.isEditable || (actor !== null && !mayAdjust()),
      owned: actor !== null,
      kind: t(`TYPES.Item.${type}`),
      percentage: type === "skill",
      hasNumber: type === "skill" || type === "combatSkill",
      hasLevel: natural !== null,
      isSpell: this.#skill.system.isSpell,
      isSpecialized: type === "specialSkill",
      acts: type !== "skillGroup" && (type !== "specialSkill" || this.#skill.system.isSpell),
      castWith: system.skill ? ((actor && skillNameOf(actor, system.skill)) ?? startCase(system.skill)) : "",
      requires: writeRequirements(system.requires, system.requires.length ? (await loadLibrary()).index : undefined),
      parts: writeModifiers(system.parts ?? []),
      uses: menuOptions(["", ...usesOf(type as SkillType)], system.use ?? "", (use) => t(`LOK.Use.${use || "none"}`)),
    });
  }
}
