import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { withScratch } from "../scratch.ts";
import type { PackDocument } from "./documents.ts";

/** LevelDB makes these anew, and its diary holds the time of day, which would make each release differ. */
const TRANSIENT = /^(?:LOCK|LOG|LOG\.old)$/;

function copyDatabase(from: string, to: string): Promise<void> {
  return cp(from, to, { recursive: true, filter: (path) => !TRANSIENT.test(basename(path)) });
}

/** Reads a copy, because opening a LevelDB rewrites its files. */
export function readPack(packDir: string): Promise<PackDocument[]> {
  return withScratch(async (scratch) => {
    const [database, extracted] = [join(scratch, "database"), join(scratch, "extracted")];
    await copyDatabase(packDir, database);
    await extractPack(database, extracted);
    const texts = (await readdir(extracted)).sort().map((name) => readFile(join(extracted, name), "utf8"));
    return (await Promise.all(texts)).map((text) => JSON.parse(text) as PackDocument);
  });
}

function countAll(documents: readonly PackDocument[]): number {
  return documents.reduce((count, { items = [], pages = [] }) => count + 1 + items.length + pages.length, 0);
}

/** Replaces the pack only once the new one has been read back whole. */
export function writePack(documents: readonly PackDocument[], packDir: string): Promise<void> {
  return withScratch(async (scratch) => {
    const [sources, database] = [join(scratch, "sources"), join(scratch, "database")];
    await mkdir(sources);
    await Promise.all(
      documents.map((document, index) => writeFile(join(sources, `${index}.json`), JSON.stringify(document))),
    );
    await compilePack(sources, database);
    const [given, compiled] = [countAll(documents), countAll(await readPack(database))];
    if (given !== compiled)
      throw new Error(`${basename(packDir)}: ${given} documents went in, and ${compiled} came out.`);
    await rm(packDir, { recursive: true, force: true });
    await copyDatabase(database, packDir);
  });
}
