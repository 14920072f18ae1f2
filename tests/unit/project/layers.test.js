import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { LAYERS } from "../../../oxlint.config.mjs";
import { ROOT } from "../../../tools/project.ts";
import { withScratch } from "../../../tools/scratch.ts";

/** What the linter says of the imports in a project's folder. */
function importFaults(folder) {
  const args = [join(ROOT, "node_modules/oxlint/bin/oxlint"), "--config", "oxlint.config.mjs", "--format", "json"];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  return JSON.parse(stdout)
    .diagnostics.filter(({ code }) => /no-cycle|no-restricted-imports/.test(code))
    .map(({ filename, code }) => `${filename.replaceAll("\\", "/")} ${/\((.*)\)/.exec(code)[1]}`)
    .sort();
}

test("every part of src/ is a layer", () => {
  expect(readdirSync(join(ROOT, "src")).sort()).toEqual(LAYERS.map((layer) => layer.replace("/", "")).sort());
});

test("imports run one way, and form no cycle", () => {
  expect(importFaults(ROOT)).toEqual([]);
});

test("the linter notices an import against the layers, and a cycle of types alone", () =>
  withScratch(async (folder) => {
    const files = {
      "src/rules/up.ts": 'export type { A } from "../ledger/a.ts";',
      "src/ledger/a.ts": 'import type { B } from "./b.ts"; export type A = B[];',
      "src/ledger/b.ts": 'import type { A } from "./a.ts"; export type B = A[];',
      "tools/build.ts": 'import "../playground/serve.ts";',
    };
    for (const [path, code] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), code);
    }
    cpSync(join(ROOT, "oxlint.config.mjs"), join(folder, "oxlint.config.mjs"));
    expect(importFaults(folder)).toEqual([
      "src/ledger/a.ts no-cycle",
      "src/ledger/b.ts no-cycle",
      "src/rules/up.ts no-restricted-imports",
      "tools/build.ts no-restricted-imports",
    ]);
  }));
