import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** The icons that Foundry is known to ship. Any other name is a 404 in the playground, as it may be there. */
const KNOWN_ICONS =
  `mystery-man item-bag aura book sword combat target dice-target d20-black coins chest skull blood daze unconscious
   sleep poison fire eye regen degen upgrade downgrade mage-shield hazard pawprint`.split(/\s+/);

const FIGURE = '<circle cx="32" cy="24" r="11"/><path d="M10 60c0-15 9-22 22-22s22 7 22 22z"/>';
const LOZENGE = '<path d="M32 10 54 32 32 54 10 32zm0 12L22 32l10 10 10-10z" fill-rule="evenodd"/>';

function placeholderIcon(name: string): string {
  const shape = name === "mystery-man" ? FIGURE : LOZENGE;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><path d="M0 0h64v64H0z" fill="#5a4634"/><g fill="#e4dfd2">${shape}</g></svg>`;
}

/** Foundry's art is licensed, so a plain shape of our own stands at each `icons/svg/` path. */
export async function writePlaceholderIcons(outDir: string): Promise<void> {
  const folder = join(outDir, "icons/svg");
  await mkdir(folder, { recursive: true });
  await Promise.all(KNOWN_ICONS.map((name) => writeFile(join(folder, `${name}.svg`), placeholderIcon(name))));
}
