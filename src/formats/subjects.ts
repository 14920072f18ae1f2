import { keyOf } from "../rules/skill.ts";

/** What is typed for a family such as `Language (any)`: `Dwarven`, `Language (Dwarven)`, `(Dwarven)` or `Orcish, Goblin`. */
export function readSubjects(text: string, familyName: string): string[] {
  const family = keyOf(familyName.split("(")[0] ?? "");
  const unwrapped = text.replace(/([^(),;]*)\(([^()]*)\)/g, (whole, before: string, inside: string) =>
    ["", family].includes(keyOf(before)) ? inside : whole,
  );
  return unwrapped
    .split(/[,;](?![^(]*\))/)
    .map((subject) => subject.trim())
    .filter(keyOf);
}
