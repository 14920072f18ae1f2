import { readListedLevel, withAverageLevels } from "../../formats/attribute-formula.ts";
import { Refusal, unwrap } from "../../foundry/refusal.ts";
import type { Skill, SkillSystem } from "../../rules/skill.ts";
import { labelOf } from "../../ui/fields.ts";
import type { Control } from "../../ui/handlers.ts";
import { listedAttributes } from "../../world/attributes.ts";

/** What a listed skill stores for a start or a maximum that is typed on its sheet: a number, or a formula and its average. */
export function readListedField(skill: Skill, name: "start" | "max", field: Control): Partial<SkillSystem> {
  const [text, label] = [field.value, labelOf(field)];
  const attributes = listedAttributes();
  const isBlank = !text.trim() && (name === "max" || skill.type !== "skill");
  const { value, formula } = isBlank ? { value: null, formula: "" } : unwrap(readListedLevel(text, attributes), label);
  if (value !== null && value < 0 && !formula && (name === "max" || skill.type === "skill"))
    throw new Refusal("LOK.Refusal.Negative", { value }, label);
  const system = { ...skill.system, [name]: value, [`${name}Formula`]: formula };
  const {
    start = null,
    max = null,
    startFormula = "",
    maxFormula = "",
  } = withAverageLevels({ ...skill, system }, attributes).system;
  if (!startFormula && !maxFormula && start !== null && max !== null && start > max)
    throw new Refusal("LOK.Refusal.StartAboveMaximum", { start, max }, label);
  // An average start is held to the maximum, so it may change with that.
  return name === "start" ? { start, startFormula } : { max, maxFormula, ...(startFormula && { start }) };
}
