import { type SkillItem, skillsOf } from "../../data/item-types.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { wantsModifiers } from "../../ui/gestures.ts";
import { type Control, type Handlers, idOf } from "../../ui/handlers.ts";
import { template } from "../../ui/templates.ts";
import { LokWindow } from "../../ui/window.ts";
import type { ChatCard } from "../../world/cards.ts";
import { nameOrSomeone, referenceTo, strikerOf } from "../../world/naming.ts";
import { ownedSkillAt } from "../../world/skills.ts";
import { selectedActors } from "../../world/tokens.ts";
import { RollDialog } from "./roll-dialog.ts";

/** Whom this user could defend with: selected tokens first, then combatants, then characters. */
export function defendersAgainst(strike: ChatCard<"combat">): Actor.Implementation[] {
  const actors = [
    ...selectedActors(),
    ...(game.combat?.combatants.map(({ actor }) => actor) ?? []),
    ...game.actors.filter((actor) => !game.user.isGM || actor.type === "character"),
  ].filter((actor): actor is Actor.Implementation => actor?.isOwner === true && actor.uuid !== strike.system.actor);
  return [...new Map(actors.map((actor) => [actor.uuid, actor])).values()];
}

function defensesOf(actor: Actor.Implementation): SkillItem[] {
  return skillsOf(actor).filter(
    ({ type, system }) => type === "combatSkill" && system.use === "defense" && system.level !== null,
  );
}

interface View {
  defenders: { name: string; skills: { id: string; name: string; bonus: string }[] }[];
}
type Handler = "roll" | "modify";
export const DEFEND_TEMPLATE = template<View, Handler>("apps/defend");

/** Asks who answers a strike, and with which defense. */
export class DefendDialog extends LokWindow<View, Handler> {
  static override DEFAULT_OPTIONS = { position: { width: 340 }, window: { icon: "fa-solid fa-shield" } };

  protected readonly template = DEFEND_TEMPLATE;
  protected readonly handlers: Handlers<Handler> = {
    roll: (button, event) =>
      wantsModifiers(event)
        ? this.handlers.modify(button, event)
        : this.#closeAnd(button, (actor, skill) => actor.rollCombat(skill.key, { answers: this.strike })),
    modify: (button) => this.#closeAnd(button, (actor, skill) => new RollDialog(actor, skill, this.strike).open()),
  };

  constructor(private readonly strike: ChatCard<"combat">) {
    super({ id: `lok-defend-${strike.id}` });
  }

  override get title(): string {
    return t("LOK.Defend.Title", { name: nameOrSomeone(strikerOf(this.strike)) });
  }

  #closeAnd(button: Control, act: (actor: Actor.Implementation, skill: SkillItem) => unknown): unknown {
    const skill = ownedSkillAt(idOf(button));
    return Promise.all([this.close(), skill?.actor && act(skill.actor, skill)]);
  }

  protected view(): View {
    const defenders = defendersAgainst(this.strike).map((actor) => ({
      name: referenceTo(actor).name,
      skills: defensesOf(actor).map(({ uuid, name, system }) => ({ id: uuid, name, bonus: signed(system.level ?? 0) })),
    }));
    return { defenders: defenders.filter(({ skills }) => skills.length) };
  }
}
