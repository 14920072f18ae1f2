// An actor's gear and coins: what the sheet shows, and what its controls do.
import { mapValues } from "es-toolkit/object";
import { quantityOf, setCoins, setNumber } from "../../../actions/edits/adjustments.ts";
import { deleteDocument, saveEdit } from "../../../actions/edits/fields.ts";
import type { GearSource } from "../../../data/gear-data.ts";
import { type GearItem, gearOf } from "../../../data/item-types.ts";
import { readCoins } from "../../../formats/coins.ts";
import { writeNumber } from "../../../formats/numbers.ts";
import { show } from "../../../foundry/detached.ts";
import { inNameOrder, t } from "../../../foundry/i18n.ts";
import { unwrap } from "../../../foundry/refusal.ts";
import { type Coins, coinsOf } from "../../../rules/coins.ts";
import { mayChange } from "../../../ui/base-actors.ts";
import { withoutLinks } from "../../../ui/descriptions.ts";
import { type Control, type Handlers, idOf, opensWindow, wantsModifiers, withShift } from "../../../ui/handlers.ts";
import { about, confirm } from "../../../ui/prompts.ts";
import { readTypedNumber } from "../../../ui/read-fields.ts";
import type { Button } from "../../../ui/templates.ts";
import { describeCoins } from "../../../world/describe-coins.ts";
import { describeSkillKey } from "../../../world/effects.ts";
import { describeSupplies, requireDamageSource, requireGear } from "../../../world/gear.ts";
import { soleActorFor } from "../../../world/who.ts";
import { DamageDialog } from "../../dialogs/damage-dialog.ts";
import type { SheetDraft } from "./sheet-draft.ts";

interface GearRow extends Pick<GearItem, "id" | "name" | "img">, Pick<GearSource, "quantity" | "equipped" | "damage"> {
  description: string;
  details: string;
  use: false | Button<"useGear">;
}

export interface GearView extends Record<keyof Coins, string> {
  coins: string;
  isInDebt: boolean;
  armour: number;
  rows: GearRow[];
}

function rowOf(actor: Actor.Implementation, { id, name, img, system }: GearItem): GearRow {
  const { quantity, equipped, description, armour, damage, skill } = system;
  const details = [
    armour ? t("LOK.Gear.ArmourOf", { armour }) : "",
    skill && describeSkillKey(actor, skill),
    ...describeSupplies(system),
  ];
  const locked = quantity > 0 ? "" : t("LOK.Refusal.NoneLeft", { name });
  return {
    id,
    name,
    img,
    quantity,
    equipped,
    damage,
    description: withoutLinks(description),
    use: (system.consumable || Boolean(system.healing)) && {
      click: "useGear",
      id: id ?? "",
      label: t(system.consumable ? "LOK.Supplies.Use" : "LOK.Healing.Roll"),
      locked,
    },
    details: details.filter(Boolean).join(" · "),
  };
}

export function gearView(actor: Actor.Implementation): GearView {
  const { silver, armour } = actor.system;
  const gear = gearOf(actor).sort(inNameOrder);
  return {
    ...mapValues(coinsOf(silver), writeNumber),
    coins: describeCoins(silver),
    isInDebt: silver < 0,
    armour,
    rows: gear.map((item) => rowOf(actor, item)),
  };
}

/** Pays what the form shows. No card is posted: the payment is in History. */
export function payDrafted(actor: Actor.Implementation, { price, priceNote }: SheetDraft): Promise<void> {
  return actor.pay(unwrap(readCoins(price), t("LOK.Coins.Price")), priceNote.trim());
}

async function deleteGear(gear: GearItem): Promise<void> {
  if (
    await confirm(
      t("LOK.Gear.DeleteTitle"),
      t("LOK.Gear.DeleteQuestion", { name: gear.name, owner: gear.actor?.name ?? "" }),
      about(gear),
    )
  )
    await deleteDocument(gear);
}

/** A gear row's controls all have its Item's id. So does a damage button, which may be a skill's. */
export function gearHandlers(actor: () => Actor.Implementation) {
  const gear = (control: Control): GearItem => requireGear(actor(), idOf(control));
  return {
    equip: (box) => saveEdit(gear(box), { system: { equipped: box.checked } }),
    quantity: (field) => setNumber(actor(), quantityOf(gear(field)), readTypedNumber(field)),
    openGear: opensWindow((button) => show(gear(button).sheet)),
    deleteGear: (button) => deleteGear(gear(button)),
    damage: opensWindow(
      (button, event) =>
        wantsModifiers(event)
          ? new DamageDialog(soleActorFor(actor()), requireDamageSource(actor(), idOf(button))).open()
          : soleActorFor(actor()).rollDamage(idOf(button)),
      withShift,
    ),
    useGear: async (button) => {
      const [user, { id, system }] = [soleActorFor(actor()), gear(button)];
      if (!system.consumable) await user.rollHealing(id ?? "");
      else if (await mayChange([user], id ?? "")) await user.useGear(id ?? "");
    },
    coins: (field) => setCoins(actor(), idOf(field) as keyof Coins, readTypedNumber(field)),
  } satisfies Handlers<string>;
}
