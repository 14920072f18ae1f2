import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { VERSION } from "../../../cli/host.ts";
import { run } from "../../../cli/run.ts";
import { LANGUAGE, LIBRARY, ROWS, tableOf } from "../formats/fixtures.js";

const OURS = "Data/systems/land-of-karn";
let home;

function put(path, content = "") {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), content);
  return join(home, path);
}

async function command(args, machine = {}) {
  const [printed, warned] = [[], []];
  const host = { distDir: join(home, "dist"), platform: "darwin", env: {}, home, ...machine };
  const status = await run(args, { ...host, print: (text) => printed.push(text), warn: (text) => warned.push(text) });
  return { status, out: printed.join("\n"), err: warned.join("\n") };
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "lok-test-"));
  put("dist/land-of-karn/system.json", '{"id":"land-of-karn"}');
  put("dist/land-of-karn/lang/en.json", JSON.stringify(LANGUAGE));
  put("dist/cli/starter-skills.csv", "Name\nCook");
});
afterEach(() => rmSync(home, { recursive: true }));

describe("install", () => {
  const install = (folder = "vtt") => command(["install", "--data-path", join(home, folder)]);

  test.each([
    ["win32", "Local/FoundryVTT", "LOCALAPPDATA"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
    ["linux", "Local/FoundryVTT", "XDG_DATA_HOME"],
  ])("on %s finds %s", async (platform, folder, variable = "UNUSED") => {
    put(`${folder}/Data/worlds/README.txt`);
    const { status, out } = await command(["install"], { platform, env: { [variable]: join(home, "Local") } });
    expect(status).toBe(0);
    expect(out).toContain("create a world");
    expect(existsSync(join(home, folder, OURS, "system.json"))).toBe(true);
  });

  test("follows a data folder that was moved", async () => {
    put("Library/Application Support/FoundryVTT/Config/options.json", JSON.stringify({ dataPath: join(home, "vtt") }));
    put("vtt/Data/README.txt");
    await command(["install"]);
    expect(existsSync(join(home, "vtt", OURS, "system.json"))).toBe(true);
  });

  test("makes nothing when there is no data folder", async () => {
    for (const result of [await command(["install"]), await install("typo")]) {
      expect(result).toMatchObject({ status: 1, err: expect.stringContaining("--data-path") });
    }
    expect(readdirSync(home)).toEqual(["dist"]);
  });

  test.each(["vtt", "vtt/Data", "vtt/Data/systems"])("given %s replaces our folder and no other", async (folder) => {
    const [stale, other] = [put(`vtt/${OURS}/old.mjs`), put("vtt/Data/systems/other/system.json")];
    expect((await install(folder)).status).toBe(0);
    expect([stale, other, join(home, "vtt", OURS, "system.json")].map(existsSync)).toEqual([false, true, true]);
    expect(readdirSync(join(home, "vtt/Data/systems"))).toEqual(["land-of-karn", "other"]);
  });

  test("leaves the old folder whole when it fails", async () => {
    const old = put(`vtt/${OURS}/lok.mjs`, "old");
    rmSync(join(home, "dist"), { recursive: true });
    expect(await install()).toMatchObject({ status: 1, err: expect.stringContaining("Nothing was changed") });
    expect(readFileSync(old, "utf8")).toBe("old");
    expect(readdirSync(join(home, "vtt/Data/systems"))).toEqual(["land-of-karn"]);
  });

  test.each([
    ["system.json", "another system"],
    [".git/HEAD", "git checkout"],
  ])("does not replace a folder whose %s shows that it is not an installed copy", async (file, words) => {
    const kept = put(`vtt/${OURS}/${file}`, '{"id":"other"}');
    expect(await install()).toMatchObject({ status: 1, err: expect.stringContaining(words) });
    expect(existsSync(kept)).toBe(true);
  });

  test("replaces a link, and deletes nothing through it", async () => {
    const source = put("checkout/lok.mjs");
    put("vtt/Data/systems/README.txt");
    symlinkSync(dirname(source), join(home, "vtt", OURS), "junction");
    expect((await install()).status).toBe(0);
    expect(lstatSync(join(home, "vtt", OURS)).isDirectory()).toBe(true);
    expect(readdirSync(dirname(source))).toEqual(["lok.mjs"]);
  });
});

describe("skills", () => {
  test("counts a good list, or prints it as JSON", async () => {
    const file = put("list.csv", tableOf(ROWS));
    expect((await command(["skills", file])).out).toContain("7 entries, no faults");
    expect(JSON.parse((await command(["skills", file, "--json"])).out)).toEqual(LIBRARY);
  });

  test("lists an open question with its row and its suggestion, which --lenient accepts", async () => {
    const file = put("list.csv", "Name,Type,Start\nGaff,combat,1");
    expect(await command(["skills", file])).toMatchObject({
      status: 1,
      err: expect.stringMatching(/Row 2.*Suggested: Strike/),
    });
    expect(JSON.parse((await command(["skills", file, "--json", "--lenient"])).out)).toMatchObject([
      { system: { use: "strike" } },
    ]);
  });

  test("lets a list require a starter skill, and names ignored columns apart from the JSON", async () => {
    const { out, err } = await command([
      "skills",
      "--json",
      put("list.csv", "Name,Start,Requires,Page\nStew,9,Cook 50,3"),
    ]);
    expect(JSON.parse(out)).toHaveLength(1);
    expect(err).toBe("Ignored columns: Page");
  });

  test("is told what columns hold and which attributes there are, and says so of a slip", async () => {
    const file = put("list.csv", "Talent,Odds\nSculling,STR+DEX");
    expect((await command(["skills", file])).err).toContain('--column "HEADING=Name"');
    const columns = ["--column", "Talent=Name", "--column", "Odds=Start"];
    expect((await command(["skills", file, ...columns])).err).toContain("--attributes");
    const { out } = await command([
      "skills",
      file,
      "--json",
      ...columns,
      "--attributes",
      "Strength (STR); Dexterity (DEX)",
    ]);
    expect(JSON.parse(out)).toMatchObject([{ name: "Sculling", system: { start: 80, startFormula: "STR+DEX" } }]);
    expect((await command(["skills", file, "--column", "Tallent=Name"])).err).toContain(
      'No column is headed "Tallent"',
    );
    expect((await command(["skills", file, "--column", "Odds=Luck"])).err).toContain("The columns are Name,");
  });

  test.each([
    ["Name,Cost\nSail,dear", "Row 2, column Cost: “dear” is not a number"],
    ["Skill,Type\nSail,Physical", '--column "HEADING=Group"'],
    ["Skill,Usage\nSail,Crossing water", '--column "HEADING=Description"'],
    [Buffer.from("Name\nÉpée", "latin1"), "save the file as CSV UTF-8"],
    [Buffer.alloc(6_000_000, "a"), "larger than 5 MB"],
  ])("refuses bad list %#", async (content, words) => {
    const result = await command(["skills", put("list.csv", content), "--json"]);
    expect(result).toEqual({ status: 1, out: "", err: expect.stringContaining(words) });
  });
});

test.each([
  [["instal"], "Did you mean install?"],
  [["install", "--data"], "--data"],
  [["skills"], "missing required argument 'FILE'"],
  [["skills", "a.csv", "b.csv"], "too many arguments"],
  [["skills", "no-such-list.csv"], "no such file"],
  [["play", "--port", "http"], 'not "http"'],
])("%j is refused with a message", async (args, words) => {
  expect(await command(args)).toEqual({ status: 1, out: "", err: expect.stringContaining(words) });
});

test("play says when its port is taken", async () => {
  const rival = createServer();
  await new Promise((resolve) => rival.listen(0, "127.0.0.1", resolve));
  const result = await command(["play", "--no-open", "--port", `${rival.address().port}`]);
  rival.close();
  expect(result).toMatchObject({ status: 1, err: expect.stringContaining("is in use") });
});

test.each([[[]], [["help"]], [["--help"]], [["-h"]]])("%j shows how to use each command", async (args) => {
  const usages = /play.*--port.*--no-open[^]*install.*--data-path[^]*skills FILE.*--json/;
  expect(await command(args)).toEqual({ status: 0, out: expect.stringMatching(usages), err: "" });
});

test("a command's own help names each of its options", async () => {
  const options = /--json[^]*--column[^]*--attributes/;
  expect(await command(["skills", "--help"])).toEqual({ status: 0, out: expect.stringMatching(options), err: "" });
});

test.each(["--version", "-v"])("%s prints the version alone", async (flag) => {
  expect(await command([flag])).toEqual({ status: 0, out: VERSION, err: "" });
});
