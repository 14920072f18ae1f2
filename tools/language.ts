import { join } from "node:path";
import type { Language } from "../cli/messages.ts";
import { listFiles, readSource, ROOT } from "./project.ts";

function merge(into: Language, from: Language): Language {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value);
    else throw new Error(`Two language files define "${key}".`);
  }
  return into;
}

/** `lang/en.json`, with everything in `lang/parts/` merged in. */
export async function readLanguage(): Promise<Language> {
  const files = await listFiles(join(ROOT, "lang"));
  const english = files.filter((file) => file === "en.json" || file.startsWith("parts/"));
  const texts = await Promise.all(english.map((file) => readSource(`lang/${file}`)));
  return texts.map((text) => JSON.parse(text) as Language).reduce(merge, {});
}
