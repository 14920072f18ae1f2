import { SILVER_PER_GOLD } from "../rules/coins.ts";
import { accept, refuse, type Result } from "../rules/result.ts";
import { NUMBER_LIMIT } from "../rules/skill.ts";
import { excerpt, foldName } from "./names.ts";
import { readInteger } from "./numbers.ts";

const SILVER_IN = new Map(
  Object.entries({ gold: SILVER_PER_GOLD, g: SILVER_PER_GOLD, gp: SILVER_PER_GOLD, silver: 1, s: 1 }),
);
const FILLER = ["and", "coin", "coins", "piece", "pieces"];

export function isCoinWord(word: string): boolean {
  return SILVER_IN.has(
    word
      .toLowerCase()
      .replace(/^[\d.,+-]+|,$/g, "")
      .replace(/(?<=gold|silver)s$/, ""),
  );
}

/** `3 gold`, `12 silver`, `3 gold, 5 silver`, `gold 3` or `3g 5s`, as silver. A bare number could be either, so it is refused. */
export function readCoins(typed: string): Result<number> {
  const text = excerpt(typed);
  const words = foldName(typed)
    .replace(/(\d)(\p{L})/gu, "$1 $2")
    .replace(/(\p{L}),/gu, "$1 ")
    .split(/ +/)
    .filter((word) => word && !FILLER.includes(word));
  const coins = words.filter(isCoinWord).map((word) => SILVER_IN.get(word.replace(/(?<=gold|silver)s$/, "")) ?? 1);
  const numbers = words.filter((word) => !isCoinWord(word));
  const alternates = words.every(
    (word, index) => index % 2 === 0 || isCoinWord(word) !== isCoinWord(words[index - 1] ?? ""),
  );
  if (!coins.length || coins.length !== numbers.length || new Set(coins).size < coins.length || !alternates)
    return refuse("LOK.Format.CoinsForm", { text });
  let total = 0;
  for (const [index, number] of numbers.entries()) {
    const count = readInteger(number);
    if (!count.ok) return count;
    if (count.value < 0) return refuse("LOK.Format.Negative", { text });
    total += count.value * (coins[index] ?? 1);
  }
  if (total > NUMBER_LIMIT) return refuse("LOK.Format.NumberTooLarge", { text, limit: NUMBER_LIMIT });
  return total ? accept(total) : refuse("LOK.Refusal.NotPositive", { value: total });
}
