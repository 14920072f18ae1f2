// The GM's windows. The importers bring a CSV parser, so they load only when asked for.
import { requireGM } from "../../foundry/refusal.ts";
import { PartyBoard } from "./party-board.ts";

export function openPartyBoard(): Promise<unknown> {
  requireGM();
  return new PartyBoard().open();
}

export async function openSkillImporter(): Promise<unknown> {
  requireGM();
  const { SkillImporter } = await import("./skill-importer.ts");
  return new SkillImporter().open();
}

export async function openNpcImporter(): Promise<unknown> {
  requireGM();
  return (await import("./npc-importer.ts")).NpcImporter.show();
}
