import { type GearItem, gearOf } from "../../../data/item-types.ts";
import { inNameOrder, t } from "../../../foundry/i18n.ts";
import { type Coins, coinsOf } from "../../../rules/coins.ts";
import { withoutLinks } from "../../../ui/descriptions.ts";
import { describeCoins } from "../../../world/describe-coins.ts";
import { describeSkillKey } from "../../../world/effects.ts";

interface GearRow {
  id: string | null;
  name: string;
  img: string | null;
  quantity: number;
  equipped: boolean;
  description: string;
  details: string;
  damage: string;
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
