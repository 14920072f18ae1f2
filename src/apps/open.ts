// Windows that most users do not need on most evenings. Each one's code is fetched when it is first opened.
import type { ActorType } from "../data/actor-data.ts";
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

export async function openActorImporter(type: ActorType): Promise<unknown> {
  requireGM();
  const { ActorImporter } = await onDemand(import("./gm/actor-importer.ts"));
  return ActorImporter.show(type);
}
