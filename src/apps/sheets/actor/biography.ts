import { keepTyped, saveProse } from "../../../actions/edits/fields.ts";
import { withSecretsOf } from "../../../formats/command/links.ts";
import { t } from "../../../foundry/i18n.ts";
import { showRefusals } from "../../../foundry/refusal.ts";
import { stableId } from "../../../ledger/stable-id.ts";
import { about, confirm } from "../../../ui/prompts.ts";

/** Foundry's `<prose-mirror>`. */
export type Editor = HTMLElement & { value: string };

/** Stands for the biography's text in `data-base`, which a redraw leaves alone while the editor is open. */
export function fingerprintOf({ system }: Actor.Implementation): string {
  return stableId(system.stored.biography);
}

/** Saves what an editor holds, after a warning if someone else has saved since it opened. Gives whether it did. */
export async function saveBiography(actor: Actor.Implementation, editor: Editor): Promise<boolean> {
  const { value: biography } = editor;
  const box = editor.closest<HTMLElement>("[data-base]");
  if (!box) return false;
  const label = t("LOK.Sheet.Tab.biography");
  const changes = { system: { biography: withSecretsOf(actor.system.stored.biography, biography) } };
  const isOvertaken =
    box.dataset.base !== fingerprintOf(actor) && changes.system.biography !== actor.system.stored.biography;
  if (isOvertaken && !(await confirm(label, t("LOK.Sheet.BiographyOvertaken", { name: actor.name }), about(actor)))) {
    keepTyped(actor, label, biography, changes, t("LOK.Sheet.BiographyKept"));
    return false;
  }
  const saved = await showRefusals(() => saveProse(actor, label, "biography", biography));
  if (saved) box.dataset.base = fingerprintOf(actor);
  return saved;
}
