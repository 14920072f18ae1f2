import { marked } from "marked";
import { explain, type Language } from "../../cli/messages.ts";
import { TOKEN_DEFAULTS } from "../../src/data/token-defaults.ts";
import { readStatBlocks } from "../../src/formats/stat-block/read.ts";
import type { Entry } from "../../src/ledger/entry.ts";
import { stableId } from "../../src/ledger/stable-id.ts";
import { checkPrerequisites, groupsOf, knowledgeOf } from "../../src/rules/prerequisites.ts";
import { type Skill, SKILL_ICONS } from "../../src/rules/skill.ts";
import { readLanguage } from "../language.ts";
import { readSource } from "../project.ts";
import { identity, type PackDocument } from "./documents.ts";

type ActorType = "character" | "npc";

interface Sample {
  /** A stat line, as `/lok npcs` takes it. */
  stats: string;
  esp?: number;
  biography: string;
}

const PORTRAIT = "icons/svg/mystery-man.svg";

/** A sample must be a character that the rules allow. */
function checkSkills(name: string, skills: readonly Skill[], library: readonly Skill[], language: Language): void {
  const knowledge = knowledgeOf(skills.map((skill) => ({ ...skill, natural: skill.system.start ?? null })));
  const groups = groupsOf(library);
  for (const skill of skills) {
    const check = checkPrerequisites(skill, knowledge, groups);
    if (!check.ok) throw new Error(`${name}, ${skill.name}: ${explain(check.reason, language)}`);
    if ((skill.system.start ?? 0) > (skill.system.max ?? Infinity))
      throw new Error(`${name}, ${skill.name}: above its maximum.`);
  }
}

function startingPoints(esp: number): Entry {
  return { order: 1, time: 0, user: "", cause: "award", note: "Starting points", changes: [{ type: "esp", by: esp }] };
}

function actorDocument(sample: Sample, type: ActorType, library: readonly Skill[], language: Language): PackDocument {
  const { actors, faults } = readStatBlocks(sample.stats, library, []);
  const [npc] = actors;
  if (!npc) throw new Error(`${sample.stats}\n${faults.map(({ reason }) => explain(reason, language)).join("\n")}`);
  const { name, resources, skills, madeUp } = npc;
  const { hp, sp } = resources;
  const unknown = madeUp.map((skill) => skill.name);
  if (!hp || !sp) throw new Error(`${name} needs both HP and SP.`);
  if (unknown.length) throw new Error(`${name} has skills that the starter list lacks: ${unknown.join(", ")}.`);
  checkSkills(name, skills, library, language);
  const id = stableId(type, name);
  return {
    ...identity("actors", id),
    name,
    type,
    img: PORTRAIT,
    system: {
      hp,
      sp,
      mep: { value: 0, max: 0 },
      attributes: {},
      race: "",
      gmNotes: "",
      away: false,
      biography: marked.parse(sample.biography, { async: false }).trim(),
      ledger: sample.esp ? { start: startingPoints(sample.esp) } : {},
      undone: {},
    },
    prototypeToken: { name, ...TOKEN_DEFAULTS[type] },
    items: skills.map((skill) => ({
      ...identity("actors.items", stableId(id, skill.system.key), id),
      ...skill,
      img: SKILL_ICONS[skill.type],
      effects: [],
    })),
    effects: [],
  };
}

export async function actorDocuments(
  pack: string,
  type: ActorType,
  library: readonly Skill[],
): Promise<PackDocument[]> {
  const samples = JSON.parse(await readSource(`packs/${pack}.json`)) as Sample[];
  const language = await readLanguage();
  return samples.map((sample) => actorDocument(sample, type, library, language));
}
