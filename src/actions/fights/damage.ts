// Rolling a weapon's damage, and taking it off a target.
import type { Mention } from "../../data/card-data.ts";
import { damageRoll } from "../../dice/rolls.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { waitForWrites } from "../../foundry/send.ts";
import { entryIdsOf, nextEntryId } from "../../ledger/entry-ids.ts";
import type { HistoryRow } from "../../ledger/entry.ts";
import { damageAfter } from "../../rules/combat.ts";
import { requireActor } from "../../world/actors.ts";
import { audienceOfRoll } from "../../world/audiences.ts";
import { type ChatCard, isCard, type RollCard } from "../../world/cards.ts";
import { requireDamageSource } from "../../world/gear.ts";
import { chosen } from "../../world/moment.ts";
import { mentionOf, referenceTo } from "../../world/naming.ts";
import { requireOwnedActor } from "../../world/ownership.ts";
import { checkedModifiers, checkedNumber, checkedText } from "../arguments.ts";
import { postCardWith } from "../post-card.ts";
import type { RollOptions } from "../rolls/configure.ts";
import { withActor } from "../write-ledger.ts";

export interface DamageOptions extends Pick<RollOptions, "modifiers" | "messageMode" | "note"> {
  /** Actors' UUIDs. By default, those of the strike or else this user's targets. */
  targets?: string[];
  /** The strike that the damage follows from. */
  strike?: RollCard;
}

function targetsOf({ targets, strike }: DamageOptions): Mention[] {
  if (targets !== undefined) {
    if (!Array.isArray(targets)) throw new Refusal("LOK.Refusal.BadTargets");
    return [...new Set(targets)].map((uuid) => mentionOf(requireActor(uuid)));
  }
  return strike?.system.targets.length
    ? strike.system.targets.map((target) => ({ ...target }))
    : chosen("targeted").map(mentionOf);
}

export async function rollDamage(
  roller: Actor.Implementation,
  name: string,
  options: DamageOptions = {},
): Promise<ChatCard<"damage">> {
  const actor = requireOwnedActor(roller.uuid);
  const { name: source, formula } = requireDamageSource(actor, String(name));
  const modifiers = checkedModifiers(options.modifiers ?? []);
  const note = checkedText(options.note);
  const targets = targetsOf(options);
  const audience = audienceOfRoll(actor, options.messageMode ?? chosen("mode"), options.strike);
  const roll = await damageRoll(formula, modifiers).evaluate({ allowInteractive: !audience.blind });
  const facts = { ...referenceTo(actor), npc: actor.type === "npc", source, formula, modifiers, note, targets };
  const total = damageAfter(roll.total, 0);
  return postCardWith(
    [],
    "damage",
    { ...facts, total, follows: options.strike?.id ?? "" },
    { audience, speaker: actor, roll },
  );
}

/** The entry that took a card's damage off an actor, unless it is undone or was overwritten. */
export function appliedDamage({ uuid, system }: Actor.Implementation, cardId: string): HistoryRow | undefined {
  // It need not be the latest: a slow write can bring back an entry that had been overwritten.
  return entryIdsOf(system.ledger, "damage", uuid, cardId)
    .map((id) => system.totals.rows.get(id))
    .find((row) => row && !row.undone && !row.overwritten);
}

function checkedReduction(value: unknown): number {
  const reduction = checkedNumber(value);
  if (reduction < 0) throw new Refusal("LOK.Refusal.Negative", { value: reduction }, t("LOK.Damage.Reduction"));
  return reduction;
}

/** Does nothing if the card's damage is already applied. Two people who apply it at once write the same entry. */
export function applyDamage(actor: Actor.Implementation, card: unknown, reduction?: number): Promise<void> {
  return withActor(actor, async (current, ledger) => {
    if (!isCard(card, "damage") || !card.isContentVisible) throw new Refusal("LOK.Refusal.NotDamageCard");
    const less = checkedReduction(reduction ?? Math.max(0, current.system.armour));
    if (appliedDamage(current, card.id)) return;
    await ledger.add({
      id: nextEntryId(current.system.ledger, "damage", current.uuid, card.id),
      cause: "damage",
      // Players read History, and may not have been able to read the card.
      note: card.whisper.length ? "" : card.system.source,
      // Even 0, or this entry would keep the reduction of a rival's that it replaces.
      reduction: less,
      changes: [{ type: "hp", by: 0 - damageAfter(card.system.total, less) }],
    });
  });
}

/** Applies a card to several actors, in one round trip. */
export function applyDamageToAll(
  card: ChatCard<"damage">,
  targets: readonly { actor: Actor.Implementation; reduction?: number }[],
): Promise<void> {
  for (const { reduction = 0 } of targets) checkedReduction(reduction);
  return waitForWrites(
    targets.map(({ actor, reduction }) => ({
      what: t("LOK.Unsaved.Damage", { name: referenceTo(actor).name }),
      sending: applyDamage(actor, card, reduction),
      remedy: t("LOK.Unsaved.PressApply"),
    })),
  );
}
