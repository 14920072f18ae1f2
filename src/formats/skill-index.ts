import { keyOf, needsSubject, type Skill, splitSubject, withSubject } from "../rules/skill.ts";
import { foldName } from "./names.ts";

/** Exact look-ups in constant time, since a long list names other skills thousands of times. */
export class SkillIndex {
  readonly #byKey = new Map<string, Skill>();
  readonly #byName = new Map<string, Skill>();
  readonly #sharedNames = new Set<string>();

  /** The first skill with a key wins, as in the library. */
  constructor(skills: readonly Skill[]) {
    for (const skill of skills) {
      if (this.#byKey.has(skill.system.key)) continue;
      this.#byKey.set(skill.system.key, skill);
      const name = foldName(skill.name);
      if (this.#byName.has(name)) this.#sharedNames.add(name);
      else this.#byName.set(name, skill);
    }
  }

  get skills(): Skill[] {
    return [...this.#byKey.values()];
  }

  withKey(key: string): Skill | undefined {
    return this.#byKey.get(key);
  }

  isAmbiguous(text: string): boolean {
    return !this.#byKey.has(text) && this.#sharedNames.has(foldName(text));
  }

  /** A skill that has an entry of its own. */
  listed(text: string): Skill | undefined {
    return this.#byKey.get(text) ?? this.#byName.get(foldName(text)) ?? this.#byKey.get(keyOf(text));
  }

  /** `Language (any)`, for `Language (Dwarven)`. */
  familyOf(name: string): Skill | undefined {
    const parts = needsSubject(name) ? undefined : splitSubject(name);
    if (!parts || !keyOf(parts.subject) || /[()]/.test(parts.subject)) return undefined;
    const family = this.listed(parts.family);
    return family && needsSubject(family.name) ? family : undefined;
  }

  /** A listed skill, or the member of a listed family. */
  find(text: string): Skill | undefined {
    const listed = this.listed(text);
    if (listed) return listed;
    const family = this.familyOf(text);
    return family && withSubject(family, splitSubject(text)?.subject ?? "");
  }
}
