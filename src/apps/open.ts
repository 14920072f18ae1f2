// Windows that most users do not need on most evenings. Each one's code is fetched when it is first opened.
import { onDemand } from "../foundry/on-demand.ts";
import { requireGM } from "../foundry/refusal.ts";
import type { Library } from "../library/library.ts";
import type { PickerStart } from "./dialogs/skill-picker.ts";

export async function openSkillPicker(
  actor: Actor.Implementation,
  library: Library,
  start?: PickerStart,
): Promise<unknown> {
  const { SkillPicker } = await onDemand(import("./dialogs/skill-picker.ts"));
  return new SkillPicker(actor, library, start).open();
}

export async function openPartyBoard(): Promise<unknown> {
  requireGM();
  const { PartyBoard } = await onDemand(import("./gm/party-board.ts"));
  return new PartyBoard().open();
}

export async function openSkillImporter(): Promise<unknown> {
  requireGM();
  const { SkillImporter } = await onDemand(import("./gm/skill-importer.ts"));
  return new SkillImporter().open();
}

export async function openNpcImporter(): Promise<unknown> {
  requireGM();
  const { NpcImporter } = await onDemand(import("./gm/npc-importer.ts"));
  return NpcImporter.show();
}
