import type { Scratch } from "./scratch.ts";

/** One behaviour of Foundry that the system relies on. `docs/foundry.md` lists each by its id. */
export type Check = (scratch: Scratch) => Promise<void> | void;

/** Checks by id. They use Foundry's API alone, so a failure points at the platform and not at our rules. */
export type Checks = Record<string, Check>;

/** What a check throws. Its message says what was expected, and what came instead. */
export class Mismatch extends Error {
  constructor(what: string, expected: string, got: string) {
    super(`${what}: expected ${expected}, got ${got}`);
  }
}

/** Compares as JSON. The wording is for maintainers, so it is not translated. */
export function expectSame(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [JSON.stringify(actual), JSON.stringify(expected)];
  if (got !== wanted) throw new Mismatch(what, wanted, got);
}

export function expectTrue(what: string, actual: unknown): void {
  if (!actual) throw new Mismatch(what, "true", String(actual));
}

export function expectIncludes(what: string, text: string, part: string): void {
  if (!text.includes(part)) throw new Mismatch(what, `text with ${JSON.stringify(part)}`, JSON.stringify(text));
}

export function stored(document: { _source: object } | null | undefined, path: string): unknown {
  return foundry.utils.getProperty(document?._source ?? {}, path);
}

export function prepared(document: object | null | undefined, path: string): unknown {
  return foundry.utils.getProperty(document ?? {}, path);
}
