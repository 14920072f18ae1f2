import { describeFault, explain } from "../../cli/messages.ts";
import { describeQuestion, openAmong } from "../../src/formats/questions.ts";
import { readSkillList } from "../../src/formats/skill-list/read.ts";
import { stableId } from "../../src/ledger/stable-id.ts";
import type { Skill } from "../../src/rules/skill.ts";
import { pictureOf } from "../art/pictures.ts";
import { readLanguage } from "../language.ts";
import { readSource } from "../project.ts";
import { identity, itemFolder, type PackDocument } from "./documents.ts";

const SOURCE = "packs/starter-skills.csv";

export async function readStarterSkills(): Promise<Skill[]> {
  const { skills, faults, warnings, ignoredColumns, questions } = readSkillList(await readSource(SOURCE));
  const language = await readLanguage();
  const problems = [
    ...[...faults, ...warnings].map((fault) => describeFault(fault, language)),
    ...openAmong(questions).map((question) => explain(describeQuestion(question, "Row"), language)),
    ...ignoredColumns.map((column) => `The column ${column} is not known.`),
  ];
  if (problems.length) throw new Error(`${SOURCE}:\n${problems.join("\n")}`);
  return skills;
}

/** Ids come from keys, so links to a skill survive every rebuild. A group is filed with the skills that it opens. */
export function skillDocuments(skills: readonly Skill[]): PackDocument[] {
  const headingOf = ({ name, type, system }: Skill): string => (type === "skillGroup" ? name : system.group);
  const folderId = (heading: string): string => stableId("folder", heading);
  const folders = [...new Set(skills.map(headingOf))].filter(Boolean).map((name) => itemFolder(folderId(name), name));
  const items = skills.map((skill) => ({
    ...identity("items", stableId("skill", skill.system.key)),
    ...skill,
    img: pictureOf("skills", skill.system.key),
    folder: headingOf(skill) ? folderId(headingOf(skill)) : null,
    effects: [],
  }));
  return [...folders, ...items];
}
