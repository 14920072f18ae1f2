import { game } from "./globals.ts";
import { reportErrors } from "./hooks.ts";
import { strict } from "./strict.ts";

interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(): unknown;
}

const MODIFIERS = ["Alt", "Control", "Shift"];
const registered: Keybinding[] = [];
let initialized = false;

export const keyboard = strict(
  {
    /** Whether the user is taken to be typing. A focused button counts if it is in a form, as every sheet is. */
    get hasFocus(): boolean {
      const focused = document.activeElement as HTMLElement | null;
      if (!focused) return false;
      const { keyboardFocus } = focused.dataset;
      if (keyboardFocus !== undefined) return keyboardFocus !== "false";
      return focused.isContentEditable || focused.matches("input, select, textarea, form button");
    },
  },
  "game.keyboard",
);

export const keybindings = strict(
  {
    register(_namespace: string, _action: string, binding: Keybinding): void {
      if (initialized) throw new Error("A keybinding must be registered during the init hook.");
      registered.push(binding);
    },
  },
  "game.keybindings",
);

function matches({ editable = [], restricted }: Keybinding, event: KeyboardEvent): boolean {
  if (restricted && !game.user.isGM) return false;
  return editable.some(
    ({ key, modifiers = [] }) =>
      key === event.code && MODIFIERS.every((name) => event.getModifierState(name) === modifiers.includes(name)),
  );
}

/** Starts the hotkeys. None of them works while the user is typing. */
export function initializeKeybindings(): void {
  initialized = true;
  addEventListener("keydown", (event) => {
    if (keyboard.hasFocus || event.repeat) return;
    const isHandled = registered.some((binding) => matches(binding, event) && reportErrors(() => binding.onDown?.()));
    if (isHandled) event.preventDefault();
  });
}
