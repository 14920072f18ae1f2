import { type Editable, saveEdit } from "../../actions/edits/fields.ts";
import { sendCard } from "../../actions/post-card.ts";
import { writeEntry } from "../../actions/write-ledger.ts";
import { t } from "../../foundry/i18n.ts";
import { unsaved, type Unsaved } from "../../foundry/kept.ts";
import { Refusal } from "../../foundry/refusal.ts";
import { sendToServer } from "../../foundry/send.ts";
import { documentAt, isInCompendium } from "../../foundry/uuid.ts";
import { type Handlers, idOf } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import { requireActor } from "../../world/actors.ts";

interface View {
  items: { id: string; message: string; typed: string | undefined; buttons: Button<"resend" | "discard">[] }[];
}
export const UNSAVED_TEMPLATE = template<View, keyof UnsavedDialog["handlers"]>("apps/unsaved");

async function resend({ write }: Unsaved): Promise<unknown> {
  if ("card" in write) return game.messages.has(write.card._id) || sendCard(write.card);
  if ("entry" in write) return writeEntry(requireActor(write.uuid), write.entry);
  const document = isInCompendium(write.uuid) ? await sendToServer(() => fromUuid(write.uuid)) : documentAt(write.uuid);
  if (!document) throw new Refusal("LOK.Unsaved.Gone");
  return saveEdit(document as Editable, write.changes);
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
    resend: async (button) => {
      const item = unsaved.get(idOf(button));
      if (item) await resend(item);
      unsaved.drop(idOf(button));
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
