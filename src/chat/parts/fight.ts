// The part of a card that belongs to a fight: a strike's targets and damage, or the strike that a defense answers.
import { DamageDialog } from "../../apps/dialogs/damage-dialog.ts";
import { DefendDialog } from "../../apps/dialogs/defend-dialog.ts";
import type { Mention } from "../../data/card-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { named, t } from "../../foundry/i18n.ts";
import { higherTotal } from "../../rules/combat.ts";
import { type Control, type Handlers, idOf, opensWindow, wantsModifiers, withShift } from "../../ui/handlers.ts";
import type { Button } from "../../ui/templates.ts";
import { actorAt } from "../../world/actors.ts";
import { firstAnswerTo, type RollCard } from "../../world/cards.ts";
import { defendersAgainst, defensesOf, describeStrike, resultOfStrike } from "../../world/defenses.ts";
import { damageSourcesOf, requireDamageSource } from "../../world/gear.ts";
import { mayBeNamed, nameOrSomeone } from "../../world/naming.ts";
import { requireOwnedActor } from "../../world/ownership.ts";

export type FightHandler = "defend" | "damage";

interface TargetRow {
  actor: string;
  text: string;
  /** How the target defended, or why it cannot. */
  result?: string;
  defend?: Button<"defend">;
}

/** What the `fight` partial draws. */
export interface FightView {
  beforeCombat: boolean;
  targets: TargetRow[];
  versus: { text: string; verdict: string } | null;
  buttons: Button<FightHandler>[];
}

/** Nothing unless both have a total: a percentage roll is compared with nothing. */
function totalsOf(defense: RollCard): { strike: number; defense: number } | undefined {
  const [strike = null, total] = [defense.system.strike?.total, resultOfStrike(defense).total];
  return strike === null || total === null ? undefined : { strike, defense: total };
}

function describeHigher(defense: RollCard): string {
  const totals = totalsOf(defense);
  return totals ? t(`LOK.Defend.Higher.${higherTotal(totals.strike, totals.defense)}`) : "";
}

function describeVersus(defense: RollCard): FightView["versus"] {
  const { strike } = defense.system;
  if (!strike) return null;
  const name = nameOrSomeone(strike);
  const totals = totalsOf(defense);
  if (!totals) return { text: t("LOK.Defend.Against", { name }), verdict: describeStrike(strike) };
  return { text: t("LOK.Defend.Versus", { name, ...totals }), verdict: describeHigher(defense) };
}

function describeDefense(defense: RollCard): string {
  if (!defense.isContentVisible || areDiceRolling(defense.id)) return t("LOK.Request.Rolled");
  const result = named(defense.system.skill, describeStrike(resultOfStrike(defense))).trim();
  return [result, describeHigher(defense)].filter(Boolean).join(" · ");
}

function targetRow(strike: RollCard, { actor: uuid, name }: Mention): TargetRow {
  const row = { actor: uuid, text: t("LOK.Defend.Strikes", { name: strike.system.name, target: name }) };
  const defense = firstAnswerTo(strike.id, uuid);
  if (defense) return { ...row, result: describeDefense(defense) };
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return row;
  if (!defensesOf(actor).length) return { ...row, result: t("LOK.Defend.None") };
  return { ...row, defend: { click: "defend", id: uuid, label: t("LOK.Defend.Defend"), primary: true } };
}

function buttonsOf(strike: RollCard): FightView["buttons"] {
  const { actor: uuid, key, targets } = strike.system;
  const actor = actorAt(uuid);
  const skill = actor?.isOwner ? actor.skill(key) : undefined;
  const sources = skill ? damageSourcesOf(skill) : [];
  const mayDefend = !targets.some(mayBeNamed) && (game.user.isGM || defendersAgainst(strike).length > 0);
  return [
    ...(mayDefend ? [{ click: "defend" as const, label: t("LOK.Defend.Defend") }] : []),
    ...sources.map(({ id, name }) => ({
      click: "damage" as const,
      id,
      label: sources.length > 1 ? t("LOK.Damage.RollOf", { name }) : t("LOK.Damage.Roll"),
    })),
  ];
}

export function fightView(card: RollCard): FightView {
  const { beforeCombat, use, targets } = card.system;
  return {
    beforeCombat,
    targets: targets.filter(mayBeNamed).map((target) => targetRow(card, target)),
    versus: describeVersus(card),
    buttons: use === "strike" ? buttonsOf(card) : [],
  };
}

/** The one defense that Defend rolls with no window, if there is just one. */
function onlyDefenseFor(button: Control, event: Event): SkillItem | undefined {
  const actor = actorAt(idOf(button));
  const [only, second] = actor && !wantsModifiers(event) ? defensesOf(actor) : [];
  return second ? undefined : only;
}

function defend(strike: RollCard, button: Control, event: Event): Promise<unknown> {
  const actor = idOf(button) ? requireOwnedActor(idOf(button)) : undefined;
  const only = onlyDefenseFor(button, event);
  return actor && only ? actor.rollSkill(only.key, { answers: strike }) : new DefendDialog(strike, actor).open();
}

export function fightHandlers(card: RollCard): Handlers<FightHandler> {
  return {
    defend: opensWindow(
      (button, event) => defend(card, button, event),
      (button, event) => !onlyDefenseFor(button, event),
    ),
    damage: opensWindow((button, event) => {
      const actor = requireOwnedActor(card.system.actor);
      const source = idOf(button);
      return wantsModifiers(event)
        ? new DamageDialog(actor, requireDamageSource(actor, source), card).open()
        : actor.rollDamage(source, { strike: card });
    }, withShift),
  };
}
