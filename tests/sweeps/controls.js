// Finds a screen's controls in the page, so that no sweep has a list of them.
import { builtText } from "./restore.js";

export const CONTROL = "button, summary, input:not([type=file]), select, textarea:not([readonly])";

let built;
/** Ids that a run has made differ from run to run. */
export function withoutNewIds(text) {
  built ??= builtText();
  return text.replace(/(?<![A-Za-z0-9])[A-Za-z0-9]{16}(?![A-Za-z0-9])/g, (id) => (built.includes(id) ? id : "new"));
}

export function handlerOf(element) {
  const { click, change, input, dragstart } = element.dataset;
  return click ?? change ?? input ?? dragstart ?? element.form?.dataset.submit ?? "";
}

function kindOf(element) {
  if (element.matches("button, summary")) return "button";
  if (element.matches("[type=checkbox], select")) return element.type === "checkbox" ? "checkbox" : "menu";
  return element.matches("[data-number]") ? "number" : "text";
}

/** What a person takes a control to be: what it does, to what. It is the same in every drawing and every run. */
export function identityOf(element) {
  const { itemId, request } = element.closest("[data-item-id], [data-request]")?.dataset ?? {};
  const value = element.matches("button") ? element.value : element.matches("summary") && element.textContent;
  const parts = [handlerOf(element), element.name, element.dataset.id, itemId, request, value];
  return withoutNewIds([element.localName, ...parts.filter(Boolean)].join(" "));
}

export function describeControl(element) {
  return {
    identity: identityOf(element),
    kind: kindOf(element),
    handler: handlerOf(element),
    id: element.dataset.id ?? "",
    value: element.type === "checkbox" ? element.checked : (element.value ?? ""),
    /** Whether its text is saved, and not only kept for a button to use. */
    isSaved: element.matches("[data-change]"),
    isBusy: element.ariaBusy === "true",
    isLocked: element.ariaDisabled === "true" && element.ariaBusy !== "true",
    isStepper: element.matches("[data-repeat]"),
  };
}

/** Ours that can be used. Foundry's own, and a biography's editor, are left out. */
export function controlsIn(root) {
  const all = [...(root?.querySelectorAll(`.lok :is(${CONTROL}), button.lok`) ?? [])];
  return all.filter(
    (element) =>
      !element.disabled &&
      !element.closest(".window-header, .lok-biography, [data-action=editImage]") &&
      element.checkVisibility(),
  );
}
