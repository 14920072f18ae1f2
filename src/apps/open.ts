// Each of these windows has its code fetched when it is first opened, which keeps start-up small.
import type { ActorType } from "../data/actor-data.ts";
import type { SkillItem } from "../data/item-types.ts";
import { onDemand } from "../foundry/on-demand.ts";
import { requireGM } from "../foundry/refusal.ts";
import type { Library } from "../library/library.ts";
import type { Attribute } from "../rules/attributes.ts";
import type { StrikeCard } from "../world/cards.ts";
import { requireDamageSource } from "../world/gear.ts";
import type { PickerStart } from "./dialogs/skill-picker.ts";

export async function openRollDialog(
  actor: Actor.Implementation,
  trait?: SkillItem | Attribute,
  strike?: StrikeCard,
): Promise<unknown> {
  const { RollDialog } = await onDemand(import("./dialogs/roll-dialog.ts"));
  return new RollDialog(actor, trait, strike).open();
}

export async function openDefendDialog(strike: StrikeCard, defender?: Actor.Implementation): Promise<unknown> {
  const { DefendDialog } = await onDemand(import("./dialogs/defend-dialog.ts"));
  return new DefendDialog(strike, defender).open();
}

export async function openDamageDialog(
  actor: Actor.Implementation,
  itemId: string,
  strike?: StrikeCard,
): Promise<unknown> {
  const source = requireDamageSource(actor, itemId);
  const { DamageDialog } = await onDemand(import("./dialogs/damage-dialog.ts"));
  return new DamageDialog(actor, source, strike).open();
}

export async function openAttributeEditor(): Promise<unknown> {
  requireGM();
  const { AttributeEditor } = await onDemand(import("./gm/attribute-editor.ts"));
  return new AttributeEditor().open();
}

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

export async function openPrintWindow(actor: Actor.Implementation): Promise<unknown> {
  const { PrintWindow } = await onDemand(import("./print/print-window.ts"));
  return new PrintWindow(actor).open();
}

export async function openOwnedUpdater(): Promise<unknown> {
  requireGM();
  const { OwnedUpdater } = await onDemand(import("./gm/owned-updater.ts"));
  return new OwnedUpdater().open();
}
