import { DefendDialog, defendersAgainst } from "../../apps/dialogs/defend-dialog.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { higherTotal, NATURAL_20 } from "../../rules/combat.ts";
import { sumOf } from "../../rules/percentile.ts";
import { describeModifiers } from "../../ui/wording.ts";
import type { ChatCard } from "../../world/cards.ts";
import type { CardView } from "../card-element.ts";
import { entryHandlers, entryStatus } from "../parts/entry-status.ts";
import { seesNumbers } from "../parts/result-banner.ts";

function view(card: ChatCard<"combat">): object {
  const { system, blind } = card;
  const { name, skill, die, level, modifiers, use, strike, note } = system;
  const total = die + level + sumOf(modifiers);
  const open = {
    name,
    skill,
    die,
    total,
    note,
    use: use ? t(`LOK.Use.${use}`) : "",
    critical: die === NATURAL_20,
    versus: strike && { ...strike, verdict: t(`LOK.Defend.Higher.${higherTotal(strike.total, total)}`) },
    defend: use === "strike" && (game.user.isGM || defendersAgainst(card).length > 0),
  };
  if (!seesNumbers(system)) return open;
  const sum = { bonus: signed(level), modifiers: describeModifiers(modifiers) };
  return { ...open, sum, claim: entryStatus(system, { gmApplies: blind }) };
}

export function combatCard(card: ChatCard<"combat">): CardView {
  return {
    template: "cards/combat",
    view: () => view(card),
    handlers: { ...entryHandlers([card.system]), defend: () => new DefendDialog(card).open() },
  };
}
