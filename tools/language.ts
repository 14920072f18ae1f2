import type { Language } from "../cli/messages.ts";
import { readSource } from "./project.ts";

export async function readLanguage(): Promise<Language> {
  return JSON.parse(await readSource("lang/en.json")) as Language;
}
