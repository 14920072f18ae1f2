import { type Editable, fingerprintAt, holds, saveEdit } from "../../actions/edits/fields.ts";
import { sendCard } from "../../actions/post-card.ts";
import { writeEntry } from "../../actions/write-ledger.ts";
import { t } from "../../foundry/i18n.ts";
import { unsaved, type Unsaved } from "../../foundry/kept.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { sendToServer } from "../../foundry/send.ts";
import { documentAt, isInCompendium } from "../../foundry/uuid.ts";
import { type Handlers, idOf } from "../../ui/handlers.ts";
import { confirm } from "../../ui/prompts.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { requireActor } from "../../world/actors.ts";

interface View {
  items: { id: string; message: string; typed: string | undefined; buttons: Button<"resend" | "discard">[] }[];
}
export const UNSAVED_TEMPLATE = template<View, keyof UnsavedDialog["handlers"]>("apps/unsaved");

async function resend({ id, write }: Unsaved): Promise<void> {
  if ("entry" in write) await writeEntry(requireActor(write.uuid), write.entry);
  else if ("card" in write) await (game.messages.has(write.card._id) || sendCard(write.card));
  else {
    const { uuid, changes, over } = write;
    const document = (isInCompendium(uuid) ? await sendToServer(() => fromUuid(uuid)) : documentAt(uuid)) as
      Editable | undefined;
    if (!document) throw new Refusal("LOK.Unsaved.Gone");
    const isOvertaken = fingerprintAt(document, changes) !== over && !holds(document._source, changes);
    if (
      isOvertaken &&
      !(await confirm(t("LOK.Unsaved.Save"), t("LOK.Unsaved.Overtaken", { name: document.name }), { id }))
    )
      return;
    await saveEdit(document, changes);
  }
  unsaved.drop(id);
}

/** Opens the window while anything is kept, and closes it once nothing is. */
export function showUnsaved(): void {
  if (unsaved.list().length) void new UnsavedDialog().open();
  else void foundry.applications.instances.get(UnsavedDialog.DEFAULT_OPTIONS.id)?.close();
}

/** Lists what was not saved. It opens by itself, so it leaves the focus where it is. */
class UnsavedDialog extends LokWindow<View> {
  static override DEFAULT_OPTIONS = {
    id: "lok-unsaved",
    position: { width: 400, top: 80, left: 120 },
    window: { title: "LOK.Unsaved.Title", icon: "fa-solid fa-triangle-exclamation" },
  };

  protected readonly template = UNSAVED_TEMPLATE;
  protected readonly handlers = {
    resend: (button) => {
      const item = unsaved.get(idOf(button));
      return item && resend(item);
    },
    discard: (button) => unsaved.drop(idOf(button)),
  } satisfies Handlers<string>;

  protected view(): View {
    return {
      items: unsaved.list().map(({ id, message, typed, write }) => ({
        id,
        message,
        typed,
        buttons: [
          { click: "discard", id, label: t("LOK.Unsaved.Discard") },
          { click: "resend", id, label: t("card" in write ? "LOK.Unsaved.Post" : "LOK.Unsaved.Save"), primary: true },
        ],
      })),
    };
  }
}
