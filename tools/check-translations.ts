import { join } from "node:path";
import { readLanguage } from "./language.ts";
import { listFiles, MANIFEST, readSource, ROOT } from "./project.ts";
import { auditTranslations } from "./translations.ts";

const sources: string[] = [];
for (const folder of ["src", "templates"]) {
  for (const file of await listFiles(join(ROOT, folder))) sources.push(await readSource(`${folder}/${file}`));
}

const { missing, unused } = auditTranslations(await readLanguage(), sources, MANIFEST.documentTypes);
for (const key of missing) console.error(`Missing translation: ${key}`);
for (const key of unused) console.error(`Unused translation: ${key}`);
if (missing.length || unused.length) process.exitCode = 1;
