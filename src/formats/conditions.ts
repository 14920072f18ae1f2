import { type Condition, CONDITION_ICONS, MAX_CONDITIONS } from "../rules/conditions.ts";
import { TEXT_LIMITS } from "../rules/limits.ts";
import { accept, acceptAll, refuse, type Result } from "../rules/result.ts";
import { keyOf } from "../rules/skill.ts";
import { readDamageFormula } from "./damage-formula.ts";
import { collapseSpaces, excerpt } from "./names.ts";
import { readInteger, signed } from "./numbers.ts";

/** A condition as it is typed in its editor. `key` is blank for a new one. */
export type ConditionLine = Record<"key" | "name" | "icon" | "percent" | "d20" | "damage" | "rounds", string>;

export function writeCondition({ id: key, name, icon, percent, d20, damage, rounds }: Condition): ConditionLine {
  const sign = (value: number): string => (value ? signed(value) : "");
  return { key, name, icon, percent: sign(percent), d20: sign(d20), damage, rounds: String(rounds ?? "") };
}

function readCondition(line: ConditionLine): Result<Condition> {
  const name = collapseSpaces(line.name);
  if (!keyOf(name)) return refuse("LOK.Format.NameBlank");
  if (name.length > TEXT_LIMITS.name)
    return refuse("LOK.Refusal.TextTooLong", { text: excerpt(name), limit: TEXT_LIMITS.name });
  const numbers = acceptAll([line.percent, line.d20, line.rounds].map((text) => readInteger(text.trim() || "0")));
  if (!numbers.ok) return numbers;
  const [percent = 0, d20 = 0, count = 0] = numbers.value;
  if (count < 0) return refuse("LOK.Format.Negative", { text: line.rounds });
  const damage = readDamageFormula(line.damage);
  if (!damage.ok) return damage;
  const icon = CONDITION_ICONS.find((known) => known === line.icon) ?? "aura";
  const rounds = line.rounds.trim() ? count : null;
  return accept({ id: line.key || keyOf(name), name, icon, percent, d20, damage: damage.value, rounds });
}

/** Foundry's own status for the dead, and what an array has, cannot be the id of a status. */
function isReserved(id: string): boolean {
  return id === "dead" || id in [] || /^\d+$/.test(id);
}

export function readConditions(lines: readonly ConditionLine[]): Result<Condition[]> {
  if (lines.length > MAX_CONDITIONS) return refuse("LOK.Format.TooManyEntries", { limit: MAX_CONDITIONS });
  const conditions: Condition[] = [];
  for (const line of lines) {
    const read = readCondition(line);
    if (!read.ok)
      return line.name.trim()
        ? refuse("LOK.Refusal.About", { subject: excerpt(line.name), reason: read.reason })
        : read;
    const { id, name } = read.value;
    if (isReserved(id)) return refuse("LOK.Format.ConditionReserved", { name });
    const twin = conditionNamed(conditions, name) ?? conditionNamed(conditions, id);
    if (twin) return refuse("LOK.Format.ConditionRepeated", { name, twin: twin.name });
    conditions.push(read.value);
  }
  return accept(conditions);
}

/** By its name, or else by the one that it had at first, which a weapon or a skill may still hold. */
export function conditionNamed<Named extends Pick<Condition, "id" | "name">>(
  conditions: readonly Named[],
  text: string,
): Named | undefined {
  return conditions.find(({ name }) => keyOf(name) === keyOf(text)) ?? conditions.find(({ id }) => id === keyOf(text));
}

/** What `inflicts` stores for a typed name. Blank is none. */
export function readInflicted(text: string, conditions: readonly Pick<Condition, "id" | "name">[]): Result<string> {
  if (!text.trim()) return accept("");
  const found = conditionNamed(conditions, text);
  return found
    ? accept(found.name)
    : refuse("LOK.Format.ConditionUnknown", { name: excerpt(text.trim()), names: conditions.map(({ name }) => name) });
}
