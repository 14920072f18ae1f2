import { delay } from "es-toolkit/promise";
import { t } from "../foundry/i18n.ts";
import { notify, requireGM } from "../foundry/refusal.ts";
import { standAsideFor } from "../ui/controls/turns.ts";
import { confirm } from "../ui/prompts.ts";
import { type Check, Mismatch, Scratch, SCRATCH_NAME } from "./check.ts";
import { CHAT_CHECKS } from "./checks/chat.ts";
import { COMBAT_CHECKS } from "./checks/combat.ts";
import { DOCUMENT_CHECKS } from "./checks/documents.ts";
import { INTERFACE_CHECKS } from "./checks/interface.ts";
import { NUMBER_CHECKS } from "./checks/numbers.ts";
import { PACK_CHECKS } from "./checks/packs.ts";
import { ReportWindow } from "./report-window.ts";

const CHECKS = {
  ...DOCUMENT_CHECKS,
  ...NUMBER_CHECKS,
  ...CHAT_CHECKS,
  ...COMBAT_CHECKS,
  ...PACK_CHECKS,
  ...INTERFACE_CHECKS,
};
const TIMEOUT_MS = 20_000;

/** A check may wait for a hook that never fires, or a write that is never answered. */
function inTime<T>(work: Promise<T>): Promise<T> {
  const late = delay(TIMEOUT_MS).then(() => Promise.reject(new Error(`no answer in ${TIMEOUT_MS / 1000} s`)));
  return Promise.race([work, late]);
}

function describe(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives what went wrong, in the check or in clearing up after it. */
async function problemsOf(check: Check): Promise<string[]> {
  const scratch = new Scratch();
  const work = (async () => check(scratch))();
  const problems = await inTime(work).then(
    () => [],
    (error: unknown) => [error instanceof Mismatch ? error.message : `expected no error, got ${describe(error)}`],
  );
  const leftovers = await inTime(scratch.remove()).catch((error: unknown) => [error]);
  // A check that was merely slow may go on to make more.
  void work.catch(() => undefined).then(() => scratch.remove());
  return [...problems, ...leftovers.map((error) => `could not remove "${SCRATCH_NAME}": ${describe(error)}`)];
}

function environment(): string[] {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  return [
    `${game.system.id} ${game.system.version} on Foundry ${game.version}`,
    navigator.userAgent,
    `Modules: ${modules.join(", ") || "none"}`,
  ];
}

/** `/lok selftest`: asks first, runs every contract check on temporary documents, and shows a report. */
export async function runSelftest(): Promise<void> {
  requireGM();
  if (!(await confirm(t("LOK.Selftest.Title"), t("LOK.Selftest.Confirm"), { id: "selftest" }))) return;
  notify("info", t("LOK.Selftest.Running"));
  await standAsideFor(runChecks());
}

async function runChecks(): Promise<void> {
  const lines: string[] = [];
  let count = 0;
  for (const [id, check] of Object.entries(CHECKS)) {
    const problems = await problemsOf(check);
    if (problems.length > 0) count++;
    lines.push(problems.length > 0 ? `FAIL ${id}: ${problems.join("; ")}` : `ok ${id}`);
  }
  const summary = count > 0 ? t("LOK.Selftest.Failed", { count }) : t("LOK.Selftest.Passed", { count: lines.length });
  await new ReportWindow(summary, [...environment(), "", ...lines].join("\n")).render({ force: true });
}
