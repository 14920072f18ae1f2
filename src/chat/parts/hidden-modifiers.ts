// The GM's row of hidden modifiers, on a roll or a request.
import { ownHiddenModifiers, setHiddenModifiers } from "../../actions/hidden-modifiers.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import type { Modifier } from "../../rules/skill.ts";
import { labelOf, readModifiersField } from "../../ui/fields.ts";
import type { Handlers } from "../../ui/handlers.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";

const QUICK = [-25, -10, 10];

export type HiddenModifierHandler = "hide" | "hideTyped" | "clearHidden";

/** What the `hidden-modifiers` partial draws. */
export interface HiddenModifiersView {
  quick: { value: number; label: string }[];
  modifiers: ModifierView[];
  /** All of them as text, for when the line is too short. */
  summary: string;
  clearable: boolean;
}

/** `all` includes what a roll inherits from its request, which only the request's own row can clear. */
export function hiddenModifiersView(
  messageId: string,
  all: Modifier[] = ownHiddenModifiers(messageId),
): HiddenModifiersView {
  return {
    quick: QUICK.map((value) => ({ value, label: signed(value) })),
    modifiers: describeModifiers(all),
    summary: all.map(({ value, label }) => `${signed(value)} ${label}`.trim()).join(", ") || t("LOK.Card.NoneHidden"),
    clearable: ownHiddenModifiers(messageId).length > 0,
  };
}

export function hiddenModifierHandlers(messageId: string): Handlers<HiddenModifierHandler> {
  const add = (more: Modifier[]): Promise<void> =>
    setHiddenModifiers(messageId, [...ownHiddenModifiers(messageId), ...more]);
  return {
    hide: ({ value }) => add([{ label: "", value: Number(value) }]),
    hideTyped: (field) => {
      const typed = readModifiersField(field.value, labelOf(field));
      field.value = "";
      return add(typed);
    },
    clearHidden: () => setHiddenModifiers(messageId, []),
  };
}
