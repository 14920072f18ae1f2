import { saveEdit } from "../../actions/edits/fields.ts";
import { pickImage } from "../../ui/prompts.ts";

interface Sheet {
  isEditable: boolean;
  document: Actor.Implementation | Item.Implementation;
}

/** What every sheet of ours has. Each writes one field at a time, and never submits its form. */
export const SHEET_OPTIONS = {
  classes: ["lok"],
  window: { resizable: true },
  // If a module adds a submit button, Enter submits the form. Foundry's handler would save a typed `-3` as the HP.
  form: { handler: (): Promise<void> => Promise.resolve() },
  actions: {
    /** Foundry's own action leaves the saving to the form. */
    editImage(this: Sheet): unknown {
      return this.isEditable && pickImage(this.document.img, (img) => saveEdit(this.document, { img }));
    },
  },
};
