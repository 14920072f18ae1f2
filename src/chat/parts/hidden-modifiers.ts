// The GM's row of hidden modifiers, on a roll or a request.
import { hiddenOn, setHidden } from "../../actions/hidden-modifiers.ts";
import { signed } from "../../formats/numbers.ts";
import type { Modifier } from "../../rules/skill.ts";
import { labelOf, modifiersIn } from "../../ui/fields.ts";
import type { Controls } from "../../ui/handlers.ts";
import { wordModifiers } from "../../ui/wording.ts";

const QUICK = [-25, -10, 10];

/** `all` includes what a roll inherits from its request, which only the request's own row can clear. */
export function hiddenRow(messageId: string, all: Modifier[] = hiddenOn(messageId)): object {
  return {
    quick: QUICK.map((value) => ({ value, label: signed(value) })),
    modifiers: wordModifiers(all),
    clearable: hiddenOn(messageId).length > 0,
  };
}

export function hiddenControls(messageId: string): Controls {
  const add = (more: Modifier[]): Promise<void> => setHidden(messageId, [...hiddenOn(messageId), ...more]);
  return {
    hide: ({ value }) => add([{ label: "", value: Number(value) }]),
    hideTyped: (field) => {
      const typed = modifiersIn(field.value, labelOf(field));
      field.value = "";
      return add(typed);
    },
    clearHidden: () => setHidden(messageId, []),
  };
}
