// Type-checks src/, and with it each template, against the view and the handlers that its `template<View, Handler>(path)` declares.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { listFiles, readSource, ROOT } from "../project.ts";
import { type CodeLine, PRELUDE, templateToTypeScript } from "./to-typescript.ts";

const DECLARATION = /export const (\w+) = template<[^(]*\(\s*"([\w/-]+)"/g;
const OUT_DIR = ".cache/templates";
const fromOutDir = (path: string): string => `../../${path}`;

const unchecked = new Set((await listFiles(join(ROOT, "templates"))).map((file) => `templates/${file}`));

function readTemplate(path: string): { file: string; source: string } {
  const file = `templates/${path}.hbs`;
  unchecked.delete(file);
  return { file, source: readFileSync(join(ROOT, file), "utf8") };
}

function checkOf(module: string, name: string, path: string): CodeLine[] {
  const { file, source } = readTemplate(path);
  return [
    { code: `import { ${name} } from "${fromOutDir(module)}";`, place: module },
    { code: `check(${name}, (view, handler) => {`, place: module },
    ...templateToTypeScript(file, source, (partial) => readTemplate(partial.replace("lok-", "parts/"))),
    { code: "});", place: module },
  ];
}

const header = `import type { TranslationKey } from "${fromOutDir("src/rules/translation-key.ts")}";
import type { Template } from "${fromOutDir("src/ui/templates.ts")}";
declare function check<V extends object, H extends string>(of: Template<V, H>, body: (view: V, handler: (name: H) => void) => void): void;
${PRELUDE}`;
const lines: CodeLine[] = header.split("\n").map((code) => ({ code, place: "tools/templates" }));
for (const file of await listFiles(join(ROOT, "src"))) {
  const source = await readSource(`src/${file}`);
  for (const [, name = "", path = ""] of source.matchAll(DECLARATION))
    lines.push(...checkOf(`src/${file}`, name, path));
}

const config = { extends: fromOutDir("tsconfig.json"), include: [fromOutDir("src"), "checks.ts"] };
await mkdir(join(ROOT, OUT_DIR), { recursive: true });
await writeFile(join(ROOT, OUT_DIR, "tsconfig.json"), JSON.stringify(config));
await writeFile(join(ROOT, OUT_DIR, "checks.ts"), lines.map(({ code }) => code).join("\n"));

const { status, stdout, stderr } = spawnSync(`tsc -p ${OUT_DIR}`, { cwd: ROOT, shell: true, encoding: "utf8" });
const placeOf = (_match: string, line: string): string => lines[Number(line) - 1]?.place ?? "";
process.stderr.write(stdout.replace(/^\S*checks\.ts\((\d+),\d+\)/gm, placeOf) + stderr);
for (const file of unchecked)
  console.error(`${file}: no exported template() declares it, and no template includes it.`);
if (status !== 0 || unchecked.size) process.exitCode = 1;
