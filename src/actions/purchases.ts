import { isSkill, type SkillItem, skillsOf } from "../data/item-types.ts";
import { matchName } from "../formats/name-index.ts";
import { Refusal, requireGM, unwrap } from "../foundry/refusal.ts";
import { save, sendToServer } from "../foundry/send.ts";
import { bonusEntryId, nextEntryId } from "../ledger/entry-ids.ts";
import { changeOf, type HistoryRow } from "../ledger/entry.ts";
import { stableId } from "../ledger/stable-id.ts";
import { type Library, type LibrarySkill, loadLibrary } from "../library/library.ts";
import type { Change, Learned } from "../rules/changes.ts";
import { buyerOf, priceOfBonus, priceOfSkill, type Waiver } from "../rules/purchase.ts";
import { needsSubject } from "../rules/skill.ts";
import { actorAt, fundsOf, requireOwnedActor } from "../world/actors.ts";
import { ownedSkillsOf, requireSkill } from "../world/skills.ts";
import { writeLedger } from "./write-ledger.ts";

export interface LearnOptions {
  /** GM only: waives the price, and nothing else. */
  free?: boolean;
}

/** A GM gives an NPC whatever the story needs: no price and no prerequisites. */
export function waiverFor(actor: Actor.Implementation, free: boolean): Waiver {
  if (free) requireGM();
  if (game.user.isGM && actor.type === "npc") return "all";
  return free ? "price" : "none";
}

export async function learnByName(
  actor: Actor.Implementation,
  name: string,
  options: LearnOptions,
): Promise<SkillItem | undefined> {
  const library = await loadLibrary();
  const skill = library.index.find(name);
  if (skill) return learn(actor, skill, library, options);
  // Points are never spent on a partial name. The skill that it begins is only suggested.
  const nearest = unwrap(matchName(name, library.index.skills));
  throw new Refusal("LOK.Refusal.NotListed", { name, nearest: nearest.name });
}

/** Two writes: the entry, which fixes the Item's id, and then the Item. `natural` keeps another actor's level. */
export async function learn(
  actor: Actor.Implementation,
  skill: LibrarySkill,
  { groups }: Library,
  { free = false, natural = null }: LearnOptions & { natural?: number | null },
): Promise<SkillItem | undefined> {
  const { name, system, source } = skill;
  const { key } = system;
  await writeLedger(actor, async (current, ledger) => {
    const waiver = waiverFor(current, free);
    if (needsSubject(name)) throw new Refusal("LOK.Refusal.NeedsSubject", { name });
    const paid = current.system.totals.skills.get(key)?.purchase;
    if (paid && isUnfinished(current, paid)) return matchItemTo(current, paid.id, source);

    const buyer = buyerOf(fundsOf(current), ownedSkillsOf(current));
    const payment = unwrap(priceOfSkill(skill, buyer, groups, waiver), name);
    const id = nextEntryId(current.system.ledger, "learn", current.uuid, key);
    const changes: Change[] = [{ type: "learned", key, name, item: stableId(id), source: source.uuid }, ...payment];
    const kept = natural === null ? 0 : natural - (system.start ?? 0);
    if (kept) changes.push({ type: "level", key, by: kept, max: null });
    await ledger.add({ id, cause: "learn", note: "", changes });
    return matchItemTo(requireOwnedActor(actor.uuid), id, source);
  });
  return actorAt(actor.uuid)?.skill(key);
}

/** Whether a purchase's second write was lost: it is paid for with no Item, or refunded with the Item still there. */
export function isUnfinished(actor: Actor.Implementation, row: HistoryRow): boolean {
  const learned = changeOf(row, "learned");
  if (!learned) return false;
  if (row.undone) return actor.items.has(learned.item);
  return (
    actor.system.totals.skills.get(learned.key)?.purchase === row &&
    !skillsOf(actor).some(({ key }) => key === learned.key)
  );
}

async function createItem(
  actor: Actor.Implementation,
  { key, name, item: id, source: uuid }: Learned,
  known?: SkillItem,
): Promise<void> {
  const source: unknown = known ?? (await sendToServer(() => fromUuid(uuid)));
  if (!isSkill(source)) throw new Refusal("LOK.Refusal.SourceGone", { name });
  const { type, img, system, effects, flags } = source.toObject();
  const family = source.key === key ? source.system.family : source.key;
  const data = { _id: id, name, type, img, effects, flags, system: { ...system, key, family } };
  await save(
    () => actor.createEmbeddedDocuments("Item", [data as Item.CreateData], { keepId: true }),
    () => actorAt(actor.uuid)?.items.has(id) ?? false,
  );
}

/** Creates or removes a purchase's Item until it agrees with the ledger, which someone may undo meanwhile. */
export async function matchItemTo(actor: Actor.Implementation, id: string, source?: SkillItem): Promise<void> {
  const row = actor.system.history.findLast((candidate) => candidate.id === id);
  const learned = row && changeOf(row, "learned");
  if (!learned || !isUnfinished(actor, row)) return;
  if (row.undone) {
    await save(
      () => actor.deleteEmbeddedDocuments("Item", [learned.item]),
      () => !actorAt(actor.uuid)?.items.has(learned.item),
    );
  } else {
    await createItem(actor, learned, source);
    await matchItemTo(actorAt(actor.uuid) ?? actor, id);
  }
}

export function finishPurchase(actor: Actor.Implementation, id: string): Promise<void> {
  return writeLedger(actor, (current) => matchItemTo(current, id));
}

function purchaseOf(actor: Actor.Implementation, itemId: string | null): HistoryRow | undefined {
  return actor.system.history.findLast((row) => changeOf(row, "learned")?.item === itemId);
}

export function buyBonus(actor: Actor.Implementation, name: string, esp?: number): Promise<void> {
  return writeLedger(actor, async (current, ledger) => {
    const skill = requireSkill(current, name);
    const changes = unwrap(priceOfBonus(skill.system.asSkill, fundsOf(current), esp), skill.name);
    const purchase = purchaseOf(current, skill.id);
    // The skill is refunded, and its Item is yet to go.
    if (purchase?.undone) throw new Refusal("LOK.Refusal.SkillGone");
    const id = bonusEntryId(current.system.ledger, current.uuid, skill.key, purchase?.id);
    await ledger.add({ id, cause: "bonus", note: "", changes });
  });
}

/** Closes the books on a deleted skill, so that a later copy starts afresh. */
export function forget(actor: Actor.Implementation, { id: itemId, key, name }: SkillItem): Promise<void> {
  return writeLedger(actor, async (current, ledger) => {
    // A refund has closed them already, and by now they may hold a new purchase of the skill.
    if (purchaseOf(current, itemId)?.undone) return;
    if (!current.system.totals.skills.has(key) || skillsOf(current).some((item) => item.key === key)) return;
    const id = nextEntryId(current.system.ledger, "forget", current.uuid, key);
    await ledger.add({ id, cause: "forget", note: "", changes: [{ type: "forgotten", key, name }] });
  });
}
