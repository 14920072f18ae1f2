import { award } from "../actions/awards.ts";
import { chooseReward, undo } from "../actions/entries.ts";
import { buyBonus, learnByName, type LearnOptions } from "../actions/purchases.ts";
import { roll, type RollCard, type RollOptions } from "../actions/rolls/roll.ts";
import type { ActorData } from "../data/actor-data.ts";
import type { ActorReference } from "../data/card-data.ts";
import { Refusal } from "../foundry/refusal.ts";
import { setting } from "../foundry/settings.ts";
import type { Pool } from "../rules/changes.ts";
import type { LearningRules, Reward } from "../rules/learning.ts";
import type { OwnedSkill } from "../rules/prerequisites.ts";
import { type Funds, spendingLock } from "../rules/purchase.ts";
import { keyOf } from "../rules/skill.ts";
import { tokensOf } from "../world/combatants.ts";
import type { LokItem } from "./item.ts";

/** A character or an NPC. Each write rejects with a translated reason when it is refused. */
export class LokActor extends Actor {
  declare type: "character" | "npc";
  declare system: ActorData;

  /** An owned skill by key or name. */
  skill(name = ""): LokItem | undefined {
    const key = keyOf(name);
    return (
      this.items.find((item) => item.key === name) ??
      this.items.find((item) => item.name === name) ??
      this.items.find((item) => item.key === key) ??
      this.items.find((item) => key !== "" && keyOf(item.name) === key)
    );
  }

  /** Rolls a skill, or against a bare number, with no dialog. Gives the card, unless a module cancelled the roll. */
  rollSkill(name: string | number, options?: RollOptions): Promise<RollCard | undefined> {
    return roll(this, name, options);
  }

  /** Rolls a strike or a defense, or posts an action that has no roll. */
  async rollCombat(name: string, options?: RollOptions): Promise<RollCard | undefined> {
    const skill = this.requireSkill(name);
    if (!skill.fights) throw new Refusal("LOK.Refusal.NotCombat", { name: skill.name });
    return roll(this, name, options);
  }

  /** Answers one of `system.openRewards`. */
  chooseReward(id: string, choice: Reward): Promise<void> {
    return chooseReward(this, id, choice);
  }

  /** GM only. */
  award(pool: Pool, amount: number, note = ""): Promise<void> {
    return award(this, pool, amount, note);
  }

  /** Buys a skill from the library, and gives the new Item. */
  learn(name: string, options: LearnOptions = {}): Promise<LokItem | undefined> {
    return learnByName(this, name, options);
  }

  /** Buys +1 to a combat skill. `esp` is how much of the price ESP pay; by default, what CSP cannot. */
  buyBonus(name: string, { esp }: { esp?: number } = {}): Promise<void> {
    return buyBonus(this, name, esp);
  }

  /** Undoes one of `system.history`. */
  undo(id: string): Promise<void> {
    return undo(this, id);
  }

  requireSkill(name: string): LokItem {
    const skill = this.skill(name);
    if (!skill) throw new Refusal("LOK.Refusal.LacksSkill", { name: this.name, skill: name });
    return skill;
  }

  /** Stored values, before any effect. */
  get stored(): Pick<ActorData, "hp" | "sp" | "biography"> {
    return this._source.system as ActorData;
  }

  /** How a card names this actor. An NPC goes by its token's name, which may be a disguise. */
  get subject(): ActorReference {
    const token = this.type === "npc" ? tokensOf(this)[0] : this.token;
    return { actor: this.uuid, name: token?.name ?? this.name };
  }

  /** Whether it learns by use and earns CSP. */
  get learns(): boolean {
    return this.type === "character" || setting("npcLearning");
  }

  get ownedSkills(): OwnedSkill[] {
    return this.items.map((item) => item.asSkill);
  }

  get funds(): Funds {
    const { esp, csp, cp } = this.system.totals;
    const lock = spendingLock(setting("spending"), setting("downtime"), game.user.isGM);
    return { points: { esp, csp, cp }, lock, espForBonuses: setting("espForBonuses") };
  }

  learningRules(learning = true): LearningRules {
    return {
      learning: learning && this.learns,
      espRewards: setting("espRewards"),
      criticalEsp: setting("criticalEsp"),
    };
  }

  /** Foundry holds a bar to zero or more, and SP and HP may go below. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (isBar && (attribute === "hp" || attribute === "sp")) {
      const next = isDelta ? this.stored[attribute].value + value : value;
      if (next < 0) return this.update({ system: { [attribute]: { value: next } } });
    }
    return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    if (this.type === "character" && data.prototypeToken?.actorLink === undefined) {
      this.updateSource({ prototypeToken: { actorLink: true } });
    }
    // Items that arrive with their actor get no _preCreate of their own.
    const keys = new Set<string>();
    for (const item of this.items) keys.add(item.pinKey(keys));
    return undefined;
  }
}
