import type { Change, LevelChange, Offer } from "./changes.ts";
import { criticalOf, facesOf, HIGHEST_TARGET } from "./percentile.ts";
import type { OwnedSkill } from "./prerequisites.ts";
import { accept, refuse, type Result } from "./result.ts";

const ESP_LEVEL = 75;
const FUMBLE_SP = 2;

export const REWARDS = ["level", "esp", "special"] as const;
export type Reward = (typeof REWARDS)[number];

/** A percentage skill as one character has it. */
export interface PercentageSkill {
  key: string;
  natural: number;
  max: number | null;
  reward: string;
}

export function asPercentageSkill({ system: { key, max = null, reward = "" }, natural }: OwnedSkill): PercentageSkill {
  return { key, natural: natural ?? 0, max, reward };
}

export interface LearningRules {
  /** False for a roll that teaches nothing. */
  learning: boolean;
  espRewards: boolean;
  criticalEsp: boolean;
}

/** Why a roll did or did not teach. `capped` is a roll that would have taught, had any reward been allowed. */
export const LESSONS = [
  "unlearned",
  "attribute",
  "off",
  "fumble",
  "critical",
  "criticalCapped",
  "missed",
  "taught",
  "capped",
] as const;
export type Lesson = (typeof LESSONS)[number];

export function reversed(die: number): number {
  const [tens, ones] = facesOf(die);
  return ones * 10 + tens || 100;
}

/** What the reversed roll has to beat. */
export function numberToBeat(natural: number): number {
  return Math.min(natural, HIGHEST_TARGET);
}

export function teaches(die: number, natural: number): boolean {
  return !criticalOf(die) && reversed(die) > numberToBeat(natural);
}

/** One step up for a percentage skill or a combat bonus. */
export function plusOne({ key, natural, max }: Omit<PercentageSkill, "reward">): Result<LevelChange> {
  if (max !== null && natural >= max) return refuse("LOK.Refusal.AtMaximum", { max });
  return accept({ type: "level", key, by: 1, max });
}

/** What one answer to an offer gives the skill as it stands now. */
export function rewardOf(choice: Reward, offer: Offer, skill: PercentageSkill): Result<Change> {
  if (choice === "level") return plusOne(skill);
  if (choice === "esp") {
    return offer.esp && skill.natural >= ESP_LEVEL
      ? accept({ type: "esp", by: 1 })
      : refuse("LOK.Refusal.NoEspReward", { level: ESP_LEVEL });
  }
  if (!offer.special) return refuse("LOK.Refusal.NoSpecialReward");
  return accept({ type: "special", key: offer.key, text: offer.special });
}

function legalRewards(choices: readonly Reward[], offer: Offer, skill: PercentageSkill): Change[] {
  return choices.map((choice) => rewardOf(choice, offer, skill)).flatMap((reward) => (reward.ok ? [reward.value] : []));
}

/** What a roll does to the character who made it. */
export function lessonOf(
  die: number,
  skill: PercentageSkill,
  rules: LearningRules,
): { lesson: Lesson; cause: "roll" | "critical" | "fumble"; changes: Change[] } {
  const critical = criticalOf(die);
  if (critical === "criticalFailure") {
    return { lesson: "fumble", cause: "fumble", changes: [{ type: "sp", by: -FUMBLE_SP }] };
  }
  if (!rules.learning) return { lesson: "off", cause: "roll", changes: [] };

  const esp = rules.espRewards && skill.natural >= ESP_LEVEL;
  const offer: Offer = { type: "offer", key: skill.key, esp, special: skill.reward };
  if (critical) {
    const changes = legalRewards(rules.criticalEsp ? ["level", "esp"] : ["level"], offer, skill);
    return { lesson: plusOne(skill).ok ? "critical" : "criticalCapped", cause: "critical", changes };
  }
  if (!teaches(die, skill.natural)) return { lesson: "missed", cause: "roll", changes: [] };

  const legal = legalRewards(REWARDS, offer, skill);
  return { lesson: legal.length ? "taught" : "capped", cause: "roll", changes: legal.length > 1 ? [offer] : legal };
}

/** How many of the 100 rolls bring a reward. */
export function chanceToImprove(skill: PercentageSkill, rules: LearningRules): number {
  const lessons = Array.from({ length: 100 }, (_, index) => lessonOf(index + 1, skill, rules));
  return lessons.filter(({ lesson, changes }) => lesson !== "fumble" && changes.length).length;
}
