import { type Child, el, iconButton } from "../../common/dom.ts";
import { track } from "../activity.ts";
import { getDragEventData } from "../apps/text-editor.ts";
import { game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";

const SLOTS = ["1", "2", "3", "4", "5", "6", "7", "8"];

export const hotbar = strict({ locked: false }, "ui.hotbar");

function slotButton(slot: string): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot]);
  const drop = (event: Event): void => {
    event.preventDefault();
    // The slot is read from a data attribute, so it is a string. The hook fires even when the bar is locked.
    if (Hooks.call("hotbarDrop", hotbar, getDragEventData(event as DragEvent), slot) && !hotbar.locked) {
      ui.notifications.info("Foundry would make a macro that opens this document's sheet.");
    }
  };
  const label = macro?.name ?? `Empty slot ${slot}`;
  return el(
    "button",
    {
      type: "button",
      class: "slot",
      "data-slot": slot,
      "aria-label": label,
      title: label,
      click: () => macro && track(macro.execute()),
      dragover: (event) => event.preventDefault(),
      drop,
    },
    macro ? el("img", { src: macro.img, alt: "" }) : slot,
  );
}

function lockButton(): HTMLElement {
  const lock = iconButton("Lock the hotbar", hotbar.locked ? "lock" : "lock-open", () => {
    hotbar.locked = !hotbar.locked;
    lock.replaceWith(lockButton());
  });
  return Object.assign(lock, { ariaPressed: String(hotbar.locked) });
}

export function hotbarSlots(): Child[] {
  return [...SLOTS.map(slotButton), lockButton()];
}
