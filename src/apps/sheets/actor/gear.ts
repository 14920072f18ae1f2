// An actor's gear and coins: what the sheet shows, and what its controls do.
import { quantityOf, setNumber } from "../../../actions/edits/adjustments.ts";
import { deleteDocument, saveEdit } from "../../../actions/edits/fields.ts";
import type { GearSource } from "../../../data/gear-data.ts";
import { type GearItem, gearOf } from "../../../data/item-types.ts";
import { readCoins } from "../../../formats/coins.ts";
import { show } from "../../../foundry/detached.ts";
import { inNameOrder, t } from "../../../foundry/i18n.ts";
import { unwrap } from "../../../foundry/refusal.ts";
import { type Coins, coinsOf, SILVER_PER_GOLD } from "../../../rules/coins.ts";
import { withoutLinks } from "../../../ui/descriptions.ts";
import { readTypedNumber } from "../../../ui/fields.ts";
import { type Control, type Handlers, idOf, wantsModifiers } from "../../../ui/handlers.ts";
import { confirm } from "../../../ui/prompts.ts";
import { describeCoins } from "../../../world/describe-coins.ts";
import { describeSkillKey } from "../../../world/effects.ts";
import { requireDamageSource, requireGear } from "../../../world/gear.ts";
import { DamageDialog } from "../../dialogs/damage-dialog.ts";
import type { SheetDraft } from "./sheet-draft.ts";

interface GearRow extends Pick<GearItem, "id" | "name" | "img">, Pick<GearSource, "quantity" | "equipped" | "damage"> {
  description: string;
  details: string;
}

export interface GearView extends Coins {
  coins: string;
  isInDebt: boolean;
  armour: number;
  rows: GearRow[];
}

function rowOf(actor: Actor.Implementation, { id, name, img, system }: GearItem): GearRow {
  const { quantity, equipped, description, armour, damage, skill } = system;
  const details = [armour ? t("LOK.Gear.ArmourOf", { armour }) : "", skill && describeSkillKey(actor, skill)];
  return {
    id,
    name,
    img,
    quantity,
    equipped,
    damage,
    description: withoutLinks(description),
    details: details.filter(Boolean).join(" · "),
  };
}

export function gearView(actor: Actor.Implementation): GearView {
  const { silver, armour } = actor.system;
  const gear = gearOf(actor).sort(inNameOrder);
  return {
    ...coinsOf(silver),
    coins: describeCoins(silver),
    isInDebt: silver < 0,
    armour,
    rows: gear.map((item) => rowOf(actor, item)),
  };
}

/** Gold and silver are two fields of one pool, so a total typed in one keeps what the other shows. */
function setCoins(actor: Actor.Implementation, field: Control): Promise<void> {
  const typed = readTypedNumber(field);
  const isGold = idOf(field) === "gold";
  const { gold, silver } = coinsOf(actor.system.silver);
  const other = typed.relative ? 0 : isGold ? silver : gold * SILVER_PER_GOLD;
  return setNumber(
    actor,
    { type: "silver" },
    { ...typed, value: typed.value * (isGold ? SILVER_PER_GOLD : 1) + other },
  );
}

/** Pays what the form shows. No card is posted: the payment is in History. */
export function payDrafted(actor: Actor.Implementation, { price, priceNote }: SheetDraft): Promise<void> {
  return actor.pay(unwrap(readCoins(price), t("LOK.Coins.Price")), priceNote.trim());
}

async function deleteGear(gear: GearItem): Promise<void> {
  if (await confirm(t("LOK.Gear.DeleteTitle"), t("LOK.Gear.DeleteQuestion", { name: gear.name })))
    await deleteDocument(gear);
}

/** A gear row's controls all have its Item's id. So does a damage button, which may be a skill's. */
export function gearHandlers(actor: () => Actor.Implementation) {
  const gear = (control: Control): GearItem => requireGear(actor(), idOf(control));
  return {
    equip: (box) => saveEdit(gear(box), { system: { equipped: box.checked } }),
    quantity: (field) => setNumber(actor(), quantityOf(gear(field)), readTypedNumber(field)),
    openGear: (button) => show(gear(button).sheet),
    deleteGear: (button) => deleteGear(gear(button)),
    damage: (button, event) =>
      wantsModifiers(event)
        ? new DamageDialog(actor(), requireDamageSource(actor(), idOf(button))).open()
        : actor().rollDamage(idOf(button)),
    coins: (field) => setCoins(actor(), field),
  } satisfies Handlers<string>;
}
