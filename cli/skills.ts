import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { TYPE_WORDS } from "../src/formats/skill-list/columns.ts";
import { decodeSkillList, MAX_BYTES, readSkillList } from "../src/formats/skill-list/read.ts";
import { type Skill, SKILL_TYPES } from "../src/rules/skill.ts";
import { builtSystem, type Host } from "./host.ts";
import { describeFault, explain, type Language } from "./messages.ts";

const FILE_PROBLEMS: Record<string, string> = { ENOENT: "there is no such file", EISDIR: "it is a folder" };

/** One byte past the limit is enough to refuse a file of any size. */
function readOpening(file: string): Promise<Uint8Array> {
  return buffer(createReadStream(file, { end: MAX_BYTES })).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${file} cannot be read: ${FILE_PROBLEMS[cause.code ?? ""] ?? cause.message}.`, { cause });
  });
}

function summarize(list: readonly Skill[]): string {
  const counts = SKILL_TYPES.map((type) => `${list.filter((skill) => skill.type === type).length} ${TYPE_WORDS[type]}`);
  return `${list.length} ${list.length === 1 ? "entry" : "entries"}, no faults (${counts.join(", ")}).`;
}

/** Checks a list as the import of a new world would: its prerequisites may name the starter skills. */
export async function skills(args: string[], host: Host): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: { json: { type: "boolean" } }, allowPositionals: true });
  const [file] = positionals;
  if (!file || positionals.length > 1) throw new Error("Name one file: land-of-karn skills FILE [--json]");
  const language = JSON.parse(await readFile(join(builtSystem(host), "lang/en.json"), "utf8")) as Language;
  const text = decodeSkillList(await readOpening(file));
  if (!text.ok) throw new Error(explain(text.reason, language));
  const starter = readSkillList(await readFile(join(host.distDir, "cli/starter-skills.csv"), "utf8"));
  const list = readSkillList(text.value, starter.skills);
  if (list.ignoredColumns.length) host.warn(`Ignored columns: ${list.ignoredColumns.join(", ")}`);
  if (list.faults.length) throw new Error(list.faults.map((fault) => describeFault(fault, language)).join("\n"));
  host.print(values.json ? JSON.stringify(list.skills, null, 2) : summarize(list.skills));
}
