import { keyOf, needsSubject, type Skill, splitSubject, withSubject } from "../rules/skill.ts";
import { NameIndex } from "./name-index.ts";
import { searchForm } from "./names.ts";

/** A list of skills to look up by name, which also knows that `Language (any)` stands for every language. */
export class SkillIndex<Listed extends Skill = Skill> {
  readonly #byKey = new Map<string, Listed>();
  readonly #names: NameIndex<{ name: string; key: string; skill: Listed }>;

  /** If several skills have one key, the first wins. */
  constructor(skills: readonly Listed[]) {
    for (const skill of skills) if (!this.#byKey.has(skill.system.key)) this.#byKey.set(skill.system.key, skill);
    this.#names = new NameIndex(this.skills.map((skill) => ({ name: skill.name, key: skill.system.key, skill })));
  }

  get skills(): Listed[] {
    return [...this.#byKey.values()];
  }

  withKey(key: string): Listed | undefined {
    return this.#byKey.get(key);
  }

  isAmbiguous(text: string): boolean {
    return this.#names.isShared(text);
  }

  /** A skill that is in the list itself. */
  listed(text: string): Listed | undefined {
    return this.#names.find(text)?.skill;
  }

  /** `Language (any)`, for `Language (Dwarven)`. */
  familyOf(name: string): Listed | undefined {
    const parts = needsSubject(name) ? undefined : splitSubject(name);
    if (!parts || !keyOf(parts.subject) || /[()]/.test(parts.subject)) return undefined;
    const family = this.listed(parts.family);
    return family && needsSubject(family.name) ? family : undefined;
  }

  /** A listed skill, or a member of a listed family. */
  find(text: string): Listed | undefined {
    const listed = this.listed(text);
    if (listed) return listed;
    const family = this.familyOf(text);
    return family && withSubject(family, splitSubject(text)?.subject ?? "");
  }

  /** By its name alone. `Endurance` is not Hardiness, even if that was once its name and is still its key. */
  named(text: string): Listed | undefined {
    return this.candidates(text).find(({ name }) => keyOf(searchForm(name)) === keyOf(searchForm(text)));
  }

  /** The few skills that the whole of a typed text could mean. */
  candidates(text: string): Listed[] {
    const listed = this.#names.candidates(text).map(({ skill }) => skill);
    return listed.length ? listed : [this.find(text)].filter((member) => member !== undefined);
  }
}
