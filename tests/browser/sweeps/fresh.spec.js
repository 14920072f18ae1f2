import { SCREENS } from "../../sweeps/screens.js";
import { isChosen, openStage } from "../support/stage.js";
import { expect, test } from "../support/table.js";

test("Fresh: whatever another user does, each screen is what a reload would show", async ({ table }) => {
  test.slow();
  const inPage = await openStage(table);
  const faults = [];
  for (const name of Object.keys(SCREENS).filter(isChosen))
    faults.push(...(await inPage("sweepFresh", name)).map((fault) => `${name}: ${fault}`));
  expect(faults).toEqual([]);
});
