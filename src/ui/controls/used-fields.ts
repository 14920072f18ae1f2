// A button's `data-uses` names the draft's fields that it uses up. They are emptied as it is pressed, so that their text
// cannot ride along with the next press, or be joined to what is typed next.
import type { Refusal } from "../../foundry/refusal.ts";
import { PartlySaved } from "../../foundry/send.ts";
import type { Field } from "./fields.ts";

/** What a field holds when it has nothing to give. */
const blankOf = (field: Field): string => field.dataset.blank ?? "";

export function filledFieldsOf(button: HTMLElement, root: HTMLElement): Field[] {
  const fields = (button.dataset.uses?.split(" ") ?? []).map((name) => root.querySelector<Field>(`[name="${name}"]`));
  return fields.filter((field) => field !== null).filter((field) => field.value !== blankOf(field));
}

/** As if the user had typed it, so the draft changes in its place among the gestures. */
function enter(field: Field, value: string): void {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Empties the fields. Gives a function that fills them again and selects them, unless the next entry has been begun. */
export function useUp(fields: readonly Field[]): () => void {
  const used = fields.map((field) => ({ field, text: field.value }));
  for (const field of fields) enter(field, blankOf(field));
  return () => {
    if (fields.some((field) => field.value !== blankOf(field))) return;
    for (const { field, text } of used) {
      enter(field, text);
      field.setSelectionRange(0, text.length);
    }
  };
}

/** After any other refusal, filling the fields again would invite a repeat of what was saved. */
export function savedNothing(refusal: Refusal): boolean {
  return !(refusal instanceof PartlySaved) && refusal.code !== "LOK.Refusal.ConnectionLost";
}
