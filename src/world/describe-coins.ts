import { signed } from "../formats/numbers.ts";
import { t } from "../foundry/i18n.ts";
import { type Points, type Pool, SKILL_POOLS } from "../rules/changes.ts";
import { coinsOf } from "../rules/coins.ts";

/** `3 gold 5 silver`. A part that is 0 is left out, unless both are. */
export function describeCoins(totalSilver: number): string {
  const { gold, silver } = coinsOf(Math.abs(totalSilver));
  const parts = { gold: t("LOK.Coins.Gold", { count: gold }), silver: t("LOK.Coins.Silver", { count: silver }) };
  const text = gold && silver ? t("LOK.Coins.Both", parts) : gold ? parts.gold : parts.silver;
  return totalSilver < 0 ? `−${text}` : text;
}

/** An amount of any pool, with no sign unless it is below zero. */
export function describeAmount(pool: Pool, amount: number): string {
  if (pool === "silver") return describeCoins(amount);
  return t("LOK.Change.Points", { by: amount < 0 ? signed(amount) : amount, pool: t(`LOK.Pool.${pool}`) });
}

/** `2 CP + 1 ESP`. */
export function describePrice(price: Points): string {
  const parts = SKILL_POOLS.toReversed().filter((pool) => price[pool] > 0);
  return parts.map((pool) => describeAmount(pool, price[pool])).join(" + ") || t("LOK.Picker.Free");
}
