// LOK_MODEL_RUNS and LOK_MODEL_SEED choose the sequences. LOK_MODEL_PATH, from a failure's report, replays one.
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { SEATS } from "../model/constants.js";
import { assertCorrect } from "../model/oracle.js";
import { sequence } from "../model/sequences.js";
import { expect, test } from "./support/table.js";

const { LOK_MODEL_RUNS, LOK_MODEL_SEED, LOK_MODEL_PATH, npm_lifecycle_event: script } = process.env;
const runs = Number(LOK_MODEL_RUNS ?? (script === "test:model" ? 10_000 : 150));
const seed = Number(LOK_MODEL_SEED ?? 1);

/** The playground keeps every message that it has sent, so a long run opens a fresh page now and then. */
const RUNS_PER_PAGE = 250;

/** A sequence takes a fraction of a second. This limit only catches a hang. */
test.setTimeout(300_000 + runs * 3000);

test("no point is lost or paid twice, whatever five clients and a bad network do", async ({ table, page }) => {
  const folder = new URL("../model/", import.meta.url);
  await page.route("**/model/*.js", (route) =>
    route.fulfill({ path: fileURLToPath(new URL(route.request().url().split("/").at(-1), folder)) }),
  );
  const inPage = (name, argument) =>
    page.evaluate(async ([key, value]) => (await import("/model/play.js"))[key](value), [name, argument]);

  const causes = {};
  let played = 0;
  let failed = false;
  const property = fc.asyncProperty(sequence, async (generated) => {
    if (failed || played % RUNS_PER_PAGE === 0) {
      if (played && !failed) console.log(`${played} of ${runs} sequences`);
      await table.open(...SEATS);
      await inPage("prepareWorld");
    }
    failed = true;
    const run = JSON.parse(await inPage("play", generated));
    expect(table.takeErrors(), "errors on any client").toEqual([]);
    assertCorrect(generated, run);
    failed = false;
    played++;
    for (const { ledger } of Object.values(run.recovered.clients[0].actors)) {
      for (const { cause } of Object.values(ledger)) causes[cause] = (causes[cause] ?? 0) + 1;
    }
  });
  const replay = LOK_MODEL_PATH ? { path: LOK_MODEL_PATH, numRuns: 1 } : {};
  await fc.assert(property, { seed, numRuns: runs, endOnFailure: true, includeErrorInReport: true, ...replay });

  console.log(`${played} sequences from seed ${seed} made these entries: ${JSON.stringify(causes)}`);
  if (played >= 150) expect(Object.keys(causes), "every cause that the steps can lead to").toHaveLength(9);
});
