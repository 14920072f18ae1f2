// The GM's row of hidden modifiers, on a roll or a request.
import { hiddenModifiersOf, ownHiddenModifiers, setHiddenModifiers } from "../../actions/hidden-modifiers.ts";
import { signed } from "../../formats/numbers.ts";
import { joinList, t } from "../../foundry/i18n.ts";
import { judge } from "../../rules/percentile.ts";
import type { Modifier } from "../../rules/skill.ts";
import type { Control, Handlers } from "../../ui/handlers.ts";
import { readModifiersField } from "../../ui/read-fields.ts";
import type { Button } from "../../ui/templates.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import { describeOutcome } from "./result-banner.ts";

const QUICK = [-25, -10, 10];

export type HiddenModifierHandler = "hide" | "hideTyped" | "clearHidden";

/** What the `hidden-modifiers` partial draws. */
export interface HiddenModifiersView {
  quick: { value: number; label: string }[];
  modifiers: ModifierView[];
  /** All of them as text, for when the line is too short. */
  summary: string;
  clear: false | Button<"clearHidden">;
}

/** `all` includes what a roll inherits from its request, which only the request's own row can clear. */
export function hiddenModifiersView(
  messageId: string,
  all: Modifier[] = ownHiddenModifiers(messageId),
): HiddenModifiersView {
  return {
    quick: QUICK.map((value) => ({ value, label: signed(value) })),
    modifiers: describeModifiers(all),
    summary: joinList(all.map(({ value, label }) => `${signed(value)} ${label}`.trim())) || t("LOK.Card.NoneHidden"),
    clear: ownHiddenModifiers(messageId).length > 0 && {
      click: "clearHidden",
      label: t("LOK.Card.Clear"),
      icon: "xmark",
    },
  };
}

/** The true result of a roll with hidden modifiers. Blank for a player, and when nothing is hidden. */
export function describeTruth(card: ChatCard<"percentile">): string {
  const hidden = hiddenModifiersOf(card);
  if (!hidden.length) return "";
  const { die, level, modifiers } = card.system;
  const outcome = judge(die, level, [...modifiers, ...hidden]);
  return t("LOK.Card.Truth", { outcome: describeOutcome(outcome), target: outcome.target });
}

/** `ownerOf` gives the id of the roll or the request that a control belongs to. */
export function hiddenModifierHandlers(ownerOf: (control: Control) => string): Handlers<HiddenModifierHandler> {
  const add = (id: string, more: Modifier[]): Promise<void> =>
    setHiddenModifiers(id, [...ownHiddenModifiers(id), ...more]);
  return {
    hide: (button) => add(ownerOf(button), [{ label: "", value: Number(button.value) }]),
    hideTyped: (field) => add(ownerOf(field), readModifiersField(field.value, field.label)),
    clearHidden: (button) => setHiddenModifiers(ownerOf(button), []),
  };
}
