import { bytesOf, storedGain, storedHit } from "../support/costs.js";
import { seatParty } from "../support/party.js";
import { expect, test } from "../support/table.js";

test("a gain and a hit each store at most 240 bytes", async ({ table }) => {
  await seatParty(table, "GM", "P1");
  for (const [stored, cause] of [
    [await storedGain(table), "roll"],
    [await storedHit(table), "damage"],
  ]) {
    expect(stored[1].cause).toBe(cause);
    expect(bytesOf(stored), cause).toBeLessThanOrEqual(240);
  }
});
