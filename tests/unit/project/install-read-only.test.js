// Root may write anywhere, so each install runs in a process of its own, which gives up root if it has it.
import { spawnSync } from "node:child_process";
import { chmodSync, chownSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";

const NOBODY = 65534;
const OURS = "vtt/Data/systems/land-of-karn";
const INSTALL = `
  import { run } from "${new URL("../../../cli/run.ts", import.meta.url).href}";
  import { currentHost } from "${new URL("../../../cli/host.ts", import.meta.url).href}";
  const [dist, data] = process.argv.slice(1);
  const host = currentHost(dist);
  if (process.getuid() === 0) process.setuid(${NOBODY});
  process.exitCode = await run(["install", "--data-path", data], host);
`;

let home;
const list = (folder = "") => readdirSync(join(home, folder), { recursive: true }).sort();

function put(...files) {
  for (const file of files) {
    mkdirSync(dirname(join(home, file)), { recursive: true });
    writeFileSync(join(home, file), "{}");
  }
}

function installWithReadOnly(...folders) {
  if (process.getuid() === 0) for (const path of ["", ...list()]) chownSync(join(home, path), NOBODY, NOBODY);
  for (const folder of folders) chmodSync(join(home, folder), 0o555);
  const args = ["--import", "tsx", "--input-type=module", "--eval", INSTALL, join(home, "dist"), join(home, "vtt")];
  return spawnSync(process.execPath, args, { encoding: "utf8" });
}

// Windows has no read-only folders of this kind.
describe.skipIf(process.platform === "win32")("install", () => {
  beforeEach(() => {
    home = mkdtempSync(join(tmpdir(), "lok-test-"));
    put("dist/land-of-karn/system.json", "dist/land-of-karn/lang/en.json");
  });
  afterEach(() => {
    for (const path of list()) chmodSync(join(home, path), 0o755);
    rmSync(home, { recursive: true });
  });

  test.each([
    ["vtt/Data", "vtt/Data/README.txt"],
    ["vtt/Data/systems", "vtt/Data/systems/README.txt"],
    [OURS, `${OURS}/old.mjs`],
    [`${OURS}/packs/manual`, `${OURS}/packs/manual/LOCK`],
  ])("names the read-only folder %s, gives advice, and changes nothing", (folder, file) => {
    put(file);
    const before = list();
    const { status, stderr } = installWithReadOnly(folder);
    expect(stderr).toContain(`Nothing was changed, because you may not write to ${join(home, folder)}.`);
    expect(stderr).toContain("the user who runs Foundry");
    expect(stderr).not.toContain("EACCES");
    expect([status, list()]).toEqual([1, before]);
  });

  test("from a read-only package makes a copy that Foundry can write to", () => {
    put("vtt/Data/systems/README.txt");
    chmodSync(join(home, "dist/land-of-karn/lang/en.json"), 0o444);
    expect(installWithReadOnly("dist/land-of-karn/lang", "dist/land-of-karn")).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(join(home, "vtt/Data/systems"))).toEqual(["README.txt", "land-of-karn"]);
    expect(list(OURS)).toEqual(list("dist/land-of-karn"));
    for (const path of list(OURS)) expect(statSync(join(home, OURS, path)).mode & 0o200, path).toBe(0o200);
  });

  test("that fails leaves no folder of its own making", () => {
    put("vtt/Data/README.txt");
    rmSync(join(home, "dist"), { recursive: true });
    expect(installWithReadOnly()).toMatchObject({ status: 1, stderr: expect.stringContaining("Nothing was changed") });
    expect(list("vtt/Data")).toEqual(["README.txt"]);
  });
});
