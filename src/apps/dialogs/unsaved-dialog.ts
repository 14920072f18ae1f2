import { t } from "../../foundry/i18n.ts";
import { unsaved } from "../../foundry/unsaved.ts";
import { type Handlers, idOf } from "../../ui/handlers.ts";
import { type Button, template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";

interface View {
  items: { id: string; message: string; typed: string | undefined; buttons: Button<Handler>[] }[];
}
type Handler = "resend" | "discard";
export const UNSAVED_TEMPLATE = template<View, Handler>("apps/unsaved");

/** Lists what was not saved. It opens by itself, so it leaves the focus where it is. */
export class UnsavedDialog extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = {
    id: "lok-unsaved",
    position: { width: 400, top: 80, left: 120 },
    window: { title: "LOK.Unsaved.Title", icon: "fa-solid fa-triangle-exclamation" },
  };

  protected readonly template = UNSAVED_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    resend: async (button) => {
      await unsaved.get(idOf(button))?.resend.send();
      await this.#drop(idOf(button));
    },
    discard: (button) => this.#drop(idOf(button)),
  };

  #drop(id: string): Promise<unknown> {
    unsaved.delete(id);
    return unsaved.size ? this.render() : this.close();
  }

  protected view(): View {
    return {
      items: Array.from(unsaved.values(), ({ id, message, typed, resend }) => ({
        id,
        message,
        typed,
        buttons: [
          { click: "discard", id, label: t("LOK.Unsaved.Discard") },
          { click: "resend", id, label: resend.label, primary: true },
        ],
      })),
    };
  }
}
