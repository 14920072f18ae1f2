import type { GearSource } from "../../data/gear-data.ts";
import { type GearItem, gearOf, isItemOf } from "../../data/item-types.ts";
import { collapseSpaces, foldName } from "../../formats/names.ts";
import { t } from "../../foundry/i18n.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { sendToServer } from "../../foundry/send.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { TEXT_LIMITS } from "../../rules/limits.ts";
import { checkedText } from "../arguments.ts";
import { withActor } from "../write-ledger.ts";
import { adjust, quantityOf } from "./adjustments.ts";
import { createOn } from "./fields.ts";

const STARTER_GEAR = `${SYSTEM_ID}.starter-gear`;
const QUANTITY_FIRST = /^(\d{1,6}) ?[x×]? (.+)$/i;

function isSameGear(
  owned: GearItem,
  name: string,
  { armour, damage, skill, description }: Partial<GearSource>,
): boolean {
  const { system } = owned;
  const same = <T>(wanted: T | undefined, has: T): boolean => wanted === undefined || wanted === has;
  return (
    foldName(owned.name) === foldName(name) &&
    same(armour, system.armour) &&
    same(damage, system.damage) &&
    same(skill, system.skill) &&
    same(description, system.description)
  );
}

/** More of what the actor has adds to its quantity. Anything else is a new Item, equipped. */
function addGear(actor: Actor.Implementation, name: string, quantity: number, source?: GearItem): Promise<void> {
  return withActor(actor, (current, ledger) => {
    const stack = gearOf(current).find((owned) => isSameGear(owned, name, source?.system ?? {}));
    if (stack) {
      const typed = { value: quantity, relative: true, label: name, note: t("LOK.History.Added") };
      return adjust(current, ledger, quantityOf(stack), typed);
    }
    const { img, effects, flags, system } = source?.toObject() ?? {};
    const data = { name, type: "gear", ...(source && { img, effects, flags }) };
    return createOn(current, "Item", { ...data, system: { ...system, quantity, equipped: true } });
  });
}

/** A copy: the actor or the compendium that it came from keeps its own. */
export function copyGear(actor: Actor.Implementation, source: GearItem): Promise<void> {
  return addGear(actor, source.name, source.system.quantity, source);
}

/** `Rope` or `3 Torches`. Gear of that name in the Items tab, or else in the starter pack, gives it its numbers. */
export async function addGearByName(actor: Actor.Implementation, typed: string): Promise<void> {
  const text = collapseSpaces(typed);
  const [, count = "1", name = text] = QUANTITY_FIRST.exec(text) ?? [];
  if (!name) throw new Refusal("LOK.Refusal.BlankName");
  checkedText(name, TEXT_LIMITS.name);
  if (gearOf(actor).some((owned) => isSameGear(owned, name, {}))) return addGear(actor, name, Number(count));
  const pack = game.packs.get(STARTER_GEAR);
  const starters: unknown[] = pack ? await sendToServer(() => pack.getDocuments()) : [];
  const known = [...game.items.filter(({ visible }) => visible), ...starters].filter((item) => isItemOf(item, "gear"));
  const source = known.find((gear) => foldName(gear.name) === foldName(name));
  return addGear(actor, source?.name ?? name, Number(count), source);
}
