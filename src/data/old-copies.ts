// Format 1 gave its gains to whichever copy of a skill had the key. A copy that is added now is flagged, and gets none.
import { SYSTEM_ID } from "../foundry/system.ts";
import { FORMAT } from "../ledger/entry.ts";
import type { OldCopies } from "../ledger/format-1.ts";
import type { SkillItem } from "./item-types.ts";

export const NEW_COPY_FLAGS = { [SYSTEM_ID]: { format: FORMAT } };

export function oldCopiesAmong(skills: readonly SkillItem[]): OldCopies {
  const isOld = ({ flags }: SkillItem): boolean => !(flags as Partial<typeof NEW_COPY_FLAGS>)[SYSTEM_ID]?.format;
  return new Map(skills.filter(isOld).map(({ key, id }) => [key, id ?? ""]));
}
