import { type SkillItem, skillsOf } from "../../data/item-types.ts";
import { signed } from "../../formats/numbers.ts";
import { t } from "../../foundry/i18n.ts";
import { type Control, type Handlers, idOf } from "../../ui/handlers.ts";
import { LokWindow } from "../../ui/window.ts";
import { actorAt, referenceTo } from "../../world/actors.ts";
import type { ChatCard } from "../../world/cards.ts";
import { skillWithId } from "../../world/skills.ts";
import { RollDialog } from "./roll-dialog.ts";

/** Whom this user could defend with: selected tokens first, then combatants, then characters. */
export function defendersAgainst(strike: ChatCard<"combat">): Actor.Implementation[] {
  const actors = [
    ...(canvas?.tokens?.controlled ?? []).map(({ actor }) => actor),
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

/** Who answers a strike, and with what. */
export class DefendDialog extends LokWindow {
  static override DEFAULT_OPTIONS = { position: { width: 340 }, window: { icon: "fa-solid fa-shield" } };

  protected readonly template = "apps/defend";
  protected readonly draft = {};
  protected readonly handlers: Handlers = {
    roll: (button) => this.#with(button, (actor, skill) => actor.rollCombat(skill.key, { answers: this.strike })),
    modify: (button) => this.#with(button, (actor, skill) => new RollDialog(actor, skill, this.strike).open()),
  };

  constructor(private readonly strike: ChatCard<"combat">) {
    super({ id: `lok-defend-${strike.id}` });
  }

  override get title(): string {
    return t("LOK.Defend.Title", { name: this.strike.system.name });
  }

  #with(button: Control, act: (actor: Actor.Implementation, skill: SkillItem) => unknown): unknown {
    const actor = actorAt(button.value);
    const skill = skillWithId(actor, idOf(button));
    return Promise.all([this.close(), actor && skill && act(actor, skill)]);
  }

  protected view(): object {
    const defenders = defendersAgainst(this.strike).map((actor) => ({
      ...referenceTo(actor),
      skills: defensesOf(actor).map(({ id, name, system }) => ({ id, name, bonus: signed(system.level ?? 0) })),
    }));
    return { defenders: defenders.filter(({ skills }) => skills.length) };
  }
}
