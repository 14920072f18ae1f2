// Looks up the names in a skill's or a piece of gear's brackets. One in quotes is taken as it is, as Copy as text needs.
import type { Condition } from "../../rules/conditions.ts";
import { accept, refuse, type Result } from "../../rules/result.ts";
import { readInflicted } from "../conditions.ts";
import { excerpt } from "../names.ts";
import { unquote } from "./punctuation.ts";

export interface Known {
  conditions: readonly Condition[] | undefined;
  /** The name of the piece of gear that a text means. */
  gearCalled: (text: string) => string | undefined;
}

interface Names {
  inflicts?: string;
  ammunition?: string;
}

export function withNamesFound<Fields extends Names>(
  fields: Fields,
  { conditions, gearCalled }: Known,
): Result<Fields> {
  const found = { ...fields };
  if (fields.inflicts) {
    const quoted = unquote(fields.inflicts);
    const name = quoted || !conditions ? accept(quoted ?? fields.inflicts) : readInflicted(fields.inflicts, conditions);
    if (!name.ok) return name;
    found.inflicts = name.value;
  }
  if (fields.ammunition) {
    found.ammunition = unquote(fields.ammunition) ?? gearCalled(fields.ammunition);
    if (!found.ammunition) return refuse("LOK.Format.AmmunitionUnknown", { name: excerpt(fields.ammunition) });
  }
  return accept(found);
}
