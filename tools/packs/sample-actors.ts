import { marked } from "marked";
import { explain, type Language } from "../../cli/messages.ts";
import { TOKEN_DEFAULTS } from "../../src/data/token-defaults.ts";
import { DEFAULT_ATTRIBUTES, readAttributes } from "../../src/formats/attributes.ts";
import { itemsOf, pasteEntryOf } from "../../src/formats/stat-block/actor-data.ts";
import type { PastedActor } from "../../src/formats/stat-block/actor.ts";
import { readStatBlocks } from "../../src/formats/stat-block/read.ts";
import { stableId } from "../../src/ledger/stable-id.ts";
import type { Pictured } from "../../src/rules/icons.ts";
import { checkPrerequisites, groupsOf, knowledgeOf } from "../../src/rules/prerequisites.ts";
import { keyOf, type Skill } from "../../src/rules/skill.ts";
import { pictureOf } from "../art/pictures.ts";
import { readLanguage } from "../language.ts";
import { readSource } from "../project.ts";
import { identity, type PackDocument } from "./documents.ts";
import { readStarterGear } from "./starter-gear.ts";

type ActorType = "character" | "npc";

/** A sample must be a character that the rules allow. Only a natural attack may be missing from the starter list. */
function checkSample({ name, skills, madeUp }: PastedActor, library: readonly Skill[], language: Language): void {
  const unknown = madeUp.find(({ system }) => !system.damage);
  if (unknown) throw new Error(`${name}, ${unknown.name}: not in the starter list.`);
  const knowledge = knowledgeOf(skills.map((skill) => ({ ...skill, natural: skill.system.start ?? null })));
  const groups = groupsOf(library);
  for (const skill of skills) {
    const check = checkPrerequisites(skill, knowledge, groups);
    if (!check.ok) throw new Error(`${name}, ${skill.name}: ${explain(check.reason, language)}`);
    if ((skill.system.start ?? 0) > (skill.system.max ?? Infinity))
      throw new Error(`${name}, ${skill.name}: above its maximum.`);
  }
}

function iconOf(item: Pictured): string {
  return item.type === "gear"
    ? pictureOf("gear", keyOf(item.name))
    : pictureOf("skills", item.system.family || item.system.key);
}

function actorDocument(sample: PastedActor, type: ActorType): PackDocument {
  const { name, resources, attributes, race, notes, gmNotes } = sample;
  const id = stableId(type, name);
  const points = pasteEntryOf(sample, { time: 0, user: "" });
  return {
    ...identity("actors", id),
    name,
    type,
    img: pictureOf(`${type}s`, keyOf(name)),
    system: {
      mep: { value: 0, max: 0 },
      ...resources,
      attributes,
      race,
      gmNotes: gmNotes.join("\n"),
      away: false,
      biography: marked.parse(notes.join("\n\n"), { async: false }).trim(),
      ledger: points ? { start: { ...points, cause: "award", note: "Starting points" } } : {},
      undone: {},
      starts: {},
      inherited: {},
      latestWrites: {},
    },
    prototypeToken: {
      name,
      actorLink: false,
      ...TOKEN_DEFAULTS[type],
      texture: { src: pictureOf(`${type}s`, keyOf(name), "token") },
    },
    items: itemsOf(sample, iconOf).map((item) => ({
      ...identity("actors.items", stableId(id, item.type === "gear" ? `gear ${item.name}` : item.system.key), id),
      ...item,
      effects: [],
    })),
    effects: [],
  };
}

/** A pack's source is stat blocks, as a GM would paste them. */
export async function actorDocuments(
  pack: string,
  type: ActorType,
  library: readonly Skill[],
): Promise<PackDocument[]> {
  const path = `packs/${pack}.txt`;
  const [text, language, gear] = await Promise.all([readSource(path), readLanguage(), readStarterGear()]);
  const attributes = readAttributes(DEFAULT_ATTRIBUTES);
  if (!attributes.ok) throw new Error(explain(attributes.reason, language));
  const { actors, faults, questions } = readStatBlocks(text, { skills: library, gear, attributes: attributes.value });
  const problems = [...faults, ...questions].map(({ line, reason }) => `${path}:${line}: ${explain(reason, language)}`);
  if (problems.length) throw new Error(problems.join("\n"));
  for (const sample of actors) checkSample(sample, library, language);
  return actors.map((sample) => actorDocument(sample, type));
}
