export const SILVER_PER_GOLD = 20;

export interface Coins {
  gold: number;
  silver: number;
}

/** Both numbers have the sign of the whole: a debt of 25 silver is −1 gold and −5 silver. */
export function coinsOf(totalSilver: number): Coins {
  const gold = Math.trunc(totalSilver / SILVER_PER_GOLD) || 0;
  return { gold, silver: totalSilver - gold * SILVER_PER_GOLD };
}
