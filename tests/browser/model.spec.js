// LOK_MODEL_RUNS and LOK_MODEL_SEED choose the sequences. LOK_MODEL_REPLAY names a file that a failure saved, and
// plays that sequence alone.
import { readFileSync, writeFileSync } from "node:fs";

import fc from "fast-check";
import { assertCorrect } from "../model/oracle.js";
import { sequence } from "../model/sequences.js";
import { loadIntoPage } from "./support/page-modules.js";
import { expect, test } from "./support/table.js";

const { LOK_MODEL_RUNS, LOK_MODEL_SEED, LOK_MODEL_REPLAY, npm_lifecycle_event: script } = process.env;
const QUICK_RUNS = 200;
const runs = Number(LOK_MODEL_RUNS ?? (script === "test:model" ? 10_000 : QUICK_RUNS));
const seed = Number(LOK_MODEL_SEED ?? 1);

/** The playground keeps every message that it has sent, so a long run opens a fresh page now and then. */
const RUNS_PER_PAGE = 250;

/** A sequence takes a fraction of a second. This limit only catches a hang, and leaves time to shrink a failure. */
test.setTimeout(900_000 + runs * 3000);

/** Gives a function that plays one sequence and checks it. */
function openModel(table, page) {
  let inPage;
  let left = 0;
  return async (generated) => {
    if (!left) {
      await table.open("GM");
      inPage = await loadIntoPage(page, "model/play.js");
      await inPage("prepareWorld");
    }
    // A page is used again only if the sequence ran to its end.
    const afterwards = (left || RUNS_PER_PAGE) - 1;
    left = 0;
    const run = JSON.parse(await inPage("play", generated));
    if (!run.stuck.length) left = afterwards;
    expect(table.takeErrors(), "errors on any client").toEqual([]);
    return assertCorrect(generated, run);
  };
}

/** One line for each step, without the fields that are null. */
function describe({ steps }) {
  return steps.map((step) => JSON.stringify(step, (_key, value) => value ?? undefined)).join("\n");
}

test("no point is lost or paid twice, whatever five clients and a bad network do", async ({ table, page }, info) => {
  const play = openModel(table, page);
  if (LOK_MODEL_REPLAY) {
    await play(JSON.parse(readFileSync(LOK_MODEL_REPLAY, "utf8")));
    return;
  }

  const causes = {};
  let played = 0;
  const property = fc.asyncProperty(sequence, async (generated) => {
    for (const { cause, request, card, overtaken } of await play(generated)) {
      const kind = overtaken ? "overtaken" : request ? "request" : card ? "hit" : cause;
      causes[kind] = (causes[kind] ?? 0) + 1;
    }
    if (++played % RUNS_PER_PAGE === 0) console.log(`${played} sequences`);
  });
  const { failed, numRuns, counterexample, errorInstance } = await fc.check(property, { seed, numRuns: runs });
  if (failed) {
    const file = info.outputPath("sequence.json");
    writeFileSync(file, JSON.stringify(counterexample[0]));
    const report = `Sequence ${numRuns} of seed ${seed} failed, and shrank to:\n${describe(counterexample[0])}`;
    const advice = `To replay it, copy ${file} elsewhere and name the copy in LOK_MODEL_REPLAY.`;
    throw new Error(`${errorInstance.message}\n\n${report}\n${advice}`, { cause: errorInstance });
  }

  console.log(`${played} sequences from seed ${seed} made these entries: ${JSON.stringify(causes)}`);
  if (played >= QUICK_RUNS) expect(Object.keys(causes), "each cause, requests, hits and backing out").toHaveLength(21);
});

// The quick run is too short to meet these.
const rare = JSON.parse(readFileSync(new URL("../model/rare-sequences.json", import.meta.url), "utf8"));
test("the books are right after each rare sequence", async ({ table, page }) => {
  const play = openModel(table, page);
  for (const [name, generated] of Object.entries(rare))
    await test.step(name, async () => expect(await play(generated)).not.toEqual([]));
});
