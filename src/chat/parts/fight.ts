// The part of a card that belongs to a fight: a strike's targets and damage, or the strike that a defense answers.
import { rollInPlay } from "../../actions/rolls/roll.ts";
import { DamageDialog } from "../../apps/dialogs/damage-dialog.ts";
import { DefendDialog } from "../../apps/dialogs/defend-dialog.ts";
import type { Mention } from "../../data/card-data.ts";
import type { SkillItem } from "../../data/item-types.ts";
import { areDiceRolling } from "../../foundry/dice-so-nice.ts";
import { named, t } from "../../foundry/i18n.ts";
import { higherTotal } from "../../rules/combat.ts";
import { type Control, type Handlers, idOf, opensWindow, wantsModifiers, withShift } from "../../ui/handlers.ts";
import type { Button } from "../../ui/templates.ts";
import { actorAt, learnsByUse, requireActor } from "../../world/actors.ts";
import { answerTo, hasAnswered, isOverruled } from "../../world/answers.ts";
import type { RollCard } from "../../world/cards.ts";
import { checkThisRound, combatAround, combatOf, roundKeyOf } from "../../world/combatants.ts";
import {
  defendersAgainst,
  defendersWithoutCard,
  defensesOf,
  describeStrike,
  resultOfStrike,
} from "../../world/defenses.ts";
import { damageSourcesOf, requireDamageSource } from "../../world/gear.ts";
import { knowsMaker, mayBeNamed } from "../../world/hiding.ts";
import { mentionOf, nameInList, nameOrSomeone, titleOfRoll } from "../../world/naming.ts";
import { requireOwnedActor } from "../../world/ownership.ts";
import { presentTargets } from "../../world/targets.ts";
import { reopen, reopenButton } from "./reopen.ts";

export type FightHandler = "defend" | "damage" | "reopen";

interface TargetRow {
  actor: string;
  text: string;
  /** How the target defended, or why it cannot. */
  result?: string;
  button?: Button<"defend" | "reopen"> | undefined;
}

/** What the `fight` partial draws. */
export interface FightView {
  /** Why it earns no check, does not count, or offers no damage. */
  remarks: string[];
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

/** How a target has defended against a strike, or blank. */
export function describeDefenseOf(strikeId: string, actorUuid: string): string {
  const [defense, actor] = [answerTo(strikeId, actorUuid), actorAt(actorUuid)];
  if (defense) return describeDefense(defense);
  return actor && hasAnswered(strikeId, actor) ? t("LOK.Request.Rolled") : "";
}

function describeDefense(defense: RollCard): string {
  if (!defense.isContentVisible || areDiceRolling(defense.id)) return t("LOK.Request.Rolled");
  const result = named(defense.system.skill, describeStrike(resultOfStrike(defense))).trim();
  return [result, describeHigher(defense)].filter(Boolean).join(" · ");
}

function targetRow(strike: RollCard, target: Mention): TargetRow {
  const { actor: uuid } = target;
  const row = {
    actor: uuid,
    text: t("LOK.Defend.Strikes", { name: titleOfRoll(strike).name, target: nameInList(target) }),
  };
  const result = describeDefenseOf(strike.id, uuid);
  if (result) return { ...row, result, button: answerTo(strike.id, uuid) ? undefined : reopenButton(uuid) };
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return row;
  if (!defensesOf(actor).length) return { ...row, result: t("LOK.Defend.None") };
  return { ...row, button: { click: "defend", id: uuid, label: t("LOK.Defend.Defend"), primary: true } };
}

/** The skill that was used, if this user owns its maker. */
function ownSkillOf({ system }: RollCard): SkillItem | undefined {
  const actor = actorAt(system.actor);
  return actor?.isOwner && system.key ? actor.skill(system.key) : undefined;
}

/** Whether its maker fought in the current round, and is not in the tracker. */
function isMissingFromTracker({ system }: RollCard): boolean {
  const actor = actorAt(system.actor);
  const combat = actor?.isOwner && learnsByUse(actor) && !combatOf(actor) ? combatAround(actor) : undefined;
  return Boolean(actor && combat && system.round === roundKeyOf(combat) && !checkThisRound(combat, actor));
}

function remarksOn(card: RollCard): string[] {
  const [skill, isStrike] = [ownSkillOf(card), card.system.use === "strike"];
  return [
    card.system.beforeCombat && knowsMaker(card.system) && t("LOK.Round.NotBegun"),
    isMissingFromTracker(card) && t("LOK.Round.NotInTracker"),
    isOverruled(card) && t("LOK.Request.Repeated"),
    skill && isStrike && !damageSourcesOf(skill).length && t("LOK.Damage.NoWeapon", { name: skill.name }),
    skill && !isStrike && Boolean(skill.system.stored.damage) && t("LOK.Field.DamageUnused"),
  ].filter((remark) => typeof remark === "string");
}

function buttonsOf(strike: RollCard): FightView["buttons"] {
  const { targets } = strike.system;
  const skill = ownSkillOf(strike);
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
  const { use } = card.system;
  const targets = presentTargets(card.system.targets, ({ actor }) => describeDefenseOf(card.id, actor) !== "");
  // Anyone may defend against a strike with no target, and needs a row for Reopen.
  const others = use === "strike" && !targets.length ? defendersWithoutCard(card).map(mentionOf) : [];
  return {
    remarks: remarksOn(card),
    targets: [...targets, ...others].filter(mayBeNamed).map((target) => targetRow(card, target)),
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
  return actor && only ? rollInPlay([actor], only.key, { answers: strike }) : new DefendDialog(strike, actor).open();
}

export function fightHandlers(card: RollCard): Handlers<FightHandler> {
  return {
    defend: opensWindow(
      (button, event) => defend(card, button, event),
      (button, event) => !onlyDefenseFor(button, event),
    ),
    reopen: (button) => reopen(card.id, requireActor(idOf(button))),
    damage: opensWindow((button, event) => {
      const actor = requireOwnedActor(card.system.actor);
      const source = idOf(button);
      return wantsModifiers(event)
        ? new DamageDialog(actor, requireDamageSource(actor, source), card).open()
        : actor.rollDamage(source, { strike: card });
    }, withShift),
  };
}
