// The one button. It is busy until its action ends, and acts on what it showed when it was pressed.
import { bringLatestForward, forgetLatest } from "../../foundry/detached.ts";
import { t } from "../../foundry/i18n.ts";
import { notify, showRefusals } from "../../foundry/refusal.ts";
import { controlOf, type Surface } from "../handlers.ts";
import { bringQuestionsForward } from "../prompts.ts";
import { keyOf, withKey } from "./keys.ts";
import { afterPresses, takeTurn } from "./turns.ts";

/** For a button that has taken the focus from a field: whether what was typed there is accepted. */
export const leftFor = new WeakMap<EventTarget, Promise<boolean>>();

/** A stepper has `data-repeat`, and counts every click of a quick run. With `pairs`, a double click counts as one. */
function isStray({ dataset: { repeat } }: HTMLElement, { detail }: MouseEvent): boolean {
  return detail > 1 && (repeat === undefined || (repeat === "pairs" && detail % 2 === 0));
}

/**
 * After a click with a pointer, takes the focus off the button. Space would press it again, and Foundry stops its
 * hotkeys while a button in a form has the focus. A keyboard user keeps their place, as does a `data-keep-focus` window.
 */
export function dropPointerFocus({ detail, target }: MouseEvent): void {
  const { activeElement } = (target as Element).ownerDocument;
  const isPressable = detail > 0 && activeElement?.matches("button, summary, [role=button], [type=checkbox]");
  if (isPressable && !activeElement?.closest("[data-keep-focus]")) (activeElement as HTMLElement).blur();
}

/** The buttons of one window or card. */
export class Buttons {
  /** By key, how many presses have not yet ended. */
  readonly #presses = new Map<string, number>();

  constructor(
    private readonly root: HTMLElement,
    private readonly surface: Surface,
  ) {}

  /** Shows whether a button is busy. One that its template has locked has `data-locked`, which says why. */
  mark(button: HTMLElement): void {
    const isBusy = Boolean(this.#presses.get(keyOf(button)));
    const isOff = button.dataset.locked !== undefined || (isBusy && button.dataset.repeat === undefined);
    button.ariaBusy = isBusy ? "true" : null;
    button.ariaDisabled = isOff ? "true" : null;
  }

  #count(key: string, change: number): void {
    const count = (this.#presses.get(key) ?? 0) + change;
    if (count) this.#presses.set(key, count);
    else this.#presses.delete(key);
    const button = withKey(this.root, key);
    if (button) this.mark(button);
  }

  async press(button: HTMLElement, event: MouseEvent, handler: Surface["handlers"][string]): Promise<void> {
    const { click, locked, repeat } = button.dataset;
    const key = keyOf(button);
    if (isStray(button, event) || (this.#presses.has(key) && repeat === undefined)) {
      // This click has put its own window in front of whatever the first one opened.
      bringLatestForward();
      return bringQuestionsForward();
    }
    forgetLatest();
    if (locked !== undefined) return notify("warn", locked);
    const [control, left] = [controlOf(button), leftFor.get(button)];
    leftFor.delete(button);
    const act = (): Promise<boolean> => showRefusals(() => handler(control, event));
    if (!click) {
      await afterPresses(act);
      await this.surface.redraw();
      return;
    }

    this.#count(key, 1);
    try {
      // The field had its turn first, so it has an answer by now. Only a press that left one waits for it.
      await takeTurn("press", () => (left ? left.then((isSaved) => (isSaved ? act() : sayStopped())) : act()));
      await this.surface.redraw();
    } finally {
      this.#count(key, -1);
    }
  }
}

function sayStopped(): boolean {
  notify("warn", t("LOK.Refusal.FieldFirst"));
  return false;
}
