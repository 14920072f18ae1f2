import { DefendDialog, defendersAgainst } from "../../apps/dialogs/defend-dialog.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { higherTotal, NATURAL_20 } from "../../rules/combat.ts";
import { sumOf } from "../../rules/percentile.ts";
import { template } from "../../ui/templates.ts";
import { describeModifiers, type ModifierView } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import { nameOrSomeone } from "../../world/naming.ts";
import { type CardView, cardView } from "../card-element.ts";
import { type EntryHandler, entryHandlers, entryStatus, type EntryStatus } from "../parts/entry-status.ts";
import { seesNumbers } from "../parts/result-banner.ts";

interface View {
  name: string;
  skill: string;
  die: number;
  total: number;
  note: string;
  beforeCombat: boolean;
  use: string;
  critical: boolean;
  versus: { name: string; total: number; verdict: string } | null;
  defend: boolean;
  /** These two are left out for a user who may not see the numbers. */
  sum?: { bonus: string; modifiers: ModifierView[] };
  entry?: EntryStatus | undefined;
}
export const COMBAT_TEMPLATE = template<View, EntryHandler | "defend">("cards/combat");

function view(card: ChatCard<"combat">): View {
  const { system, blind } = card;
  const { name, skill, die, level, effects, modifiers, use, strike, note, beforeCombat } = system;
  const total = die + level + sumOf(modifiers);
  const open = {
    name,
    skill,
    die,
    total,
    note,
    beforeCombat,
    use: use ? t(`LOK.Use.${use}`) : "",
    critical: die === NATURAL_20,
    versus: strike && {
      name: nameOrSomeone(strike),
      total: strike.total,
      verdict: t(`LOK.Defend.Higher.${higherTotal(strike.total, total)}`),
    },
    defend: use === "strike" && (game.user.isGM || defendersAgainst(card).length > 0),
  };
  if (!seesNumbers(system)) return open;
  const sum = { bonus: signed(level - sumOf(effects)), modifiers: describeModifiers([...effects, ...modifiers]) };
  return { ...open, sum, entry: entryStatus(system, { gmApplies: blind }) };
}

export function combatCard(card: ChatCard<"combat">): CardView {
  const handlers = { ...entryHandlers([card.system]), defend: () => new DefendDialog(card).open() };
  return cardView(COMBAT_TEMPLATE, () => view(card), handlers);
}
