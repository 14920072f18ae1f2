// An action that takes several writes can be half saved. Its message must never invite a repeat of the saved half.
import type { TranslationKey } from "../rules/translation-key.ts";
import { joinList, t } from "./i18n.ts";
import { Refusal, refusalFrom } from "./refusal.ts";

export interface Write {
  /** What the write holds, as part of a list: `the card`. */
  what: string;
  /** Left out for a write that is already saved. */
  sending?: Promise<unknown>;
  /** A sentence on how to make up for this write alone. */
  remedy?: string;
}

/** Thrown when at least one write of an action was not saved. `causes` holds each such write's own refusal. */
export class PartlySaved extends Refusal {
  constructor(
    report: string,
    readonly causes: readonly Refusal[],
  ) {
    super("LOK.Refusal.PartlySaved", { report });
  }
}

export function isConnectionFault(error: unknown): boolean {
  if (error instanceof PartlySaved) return error.causes.some(isConnectionFault);
  return error instanceof Refusal && ["LOK.Refusal.Offline", "LOK.Refusal.ConnectionLost"].includes(error.code);
}

function sentence(key: TranslationKey, writes: readonly Write[]): string {
  const names = writes.map(({ what }) => what);
  return names.length ? t(key, { list: joinList(names, "long") }) : "";
}

/** Waits for every write. If any fails, throws a refusal that says which were saved, and how to make up the rest. */
export async function waitForWrites(writes: readonly Write[]): Promise<void> {
  const failures = await Promise.all(writes.map(({ sending }) => refusalFrom(() => sending)));
  const causes = failures.filter((failure) => failure !== undefined);
  const [first] = causes;
  if (!first) return;
  const ended = (code: TranslationKey | undefined): Write[] =>
    writes.filter((_, index) => failures[index]?.code === code);
  if (ended("LOK.Refusal.Offline").length === writes.length) throw first;

  // A spend that was overtaken was not lost, and nothing makes up for it.
  const failed = writes.filter((_, index) => failures[index] && failures[index].code !== "LOK.Refusal.Overtaken");
  const unanswered = ended("LOK.Refusal.ConnectionLost");
  const otherReasons = causes.filter(
    ({ code }) => code !== "LOK.Refusal.NotSaved" && code !== "LOK.Refusal.ConnectionLost",
  );
  const sentences = [
    sentence("LOK.Unsaved.Saved", ended(undefined)),
    sentence(
      "LOK.Unsaved.NotSaved",
      failed.filter((write) => !unanswered.includes(write)),
    ),
    sentence("LOK.Unsaved.Unanswered", unanswered),
    ...otherReasons.map(({ message }) => message),
    ...failed.map(({ remedy }) => remedy),
  ];
  throw new PartlySaved([...new Set(sentences)].filter(Boolean).join(" "), causes);
}
