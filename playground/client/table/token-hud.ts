import { el } from "../../common/dom.ts";
import { track } from "../activity.ts";
import type { Actor } from "../documents/actor.ts";

/**
 * The field that Foundry's token HUD has for a bar. A sign makes the number a change, and `=` or no sign a total.
 * It stands outside the strip of tokens, so that a redraw does not take what is typed.
 */
export function openBarField(actor: Actor, attribute: string, label: string): void {
  const submit = (event: Event): void => {
    const { key } = event as KeyboardEvent;
    if (key !== "Enter" && key !== "Escape") return;
    event.stopPropagation();
    const typed = field.value.trim();
    const value = Number(typed.replace(/^=/, "") || NaN);
    field.blur();
    if (key === "Enter" && Number.isFinite(value))
      void track(actor.modifyTokenAttribute(attribute, value, /^[+-]/.test(typed), true));
  };
  const field = el("input", { type: "text", placeholder: "12, -3 or +3", keydown: submit, blur: () => hud.remove() });
  const hud: HTMLElement = el("label", { id: "token-hud" }, label, field);
  document.getElementById("table")?.append(hud);
  field.focus();
}
