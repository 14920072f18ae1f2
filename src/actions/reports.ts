// Posts the reports: who has a skill, who succeeds without a roll, and the recap.
import { signed, writeLevel } from "../formats/numbers.ts";
import { t } from "../foundry/i18n.ts";
import { Refusal, requireGM } from "../foundry/refusal.ts";
import { changeSetting, setting } from "../foundry/settings.ts";
import { waitForWrites } from "../foundry/writes.ts";
import { type Recap, recapOf, recapTotalsOf } from "../ledger/recap.ts";
import { stableId } from "../ledger/stable-id.ts";
import { needsNoRoll } from "../rules/percentile.ts";
import { needsSubject, type Skill } from "../rules/skill.ts";
import { audienceFor, audienceOfList, onlyMe } from "../world/audiences.ts";
import { mentionOf } from "../world/naming.ts";
import { describeMembers, findSkill, ownedSkillsOf, requirePercentage } from "../world/skills.ts";
import { postCard, postCardWith } from "./post-card.ts";
import { prepareRoundMark } from "./round-marks.ts";

export function isCommon(actor: Actor.Implementation, { type, system }: Skill, threshold: number): boolean {
  const level = findSkill(actor, system.key)?.system.level;
  return type === "skill" && typeof level === "number" && needsNoRoll(level, threshold);
}

function describeKnowledge(actor: Actor.Implementation, skill: Skill, threshold: number): string {
  if (needsSubject(skill.name)) return describeMembers(actor, skill) || t("LOK.Who.Lacks");
  const level = findSkill(actor, skill.system.key)?.system.level;
  if (typeof level !== "number") return t(level === null ? "LOK.Who.Has" : "LOK.Who.Lacks");
  if (skill.type !== "skill") return signed(level);
  return t(isCommon(actor, skill, threshold) ? "LOK.Who.NoRoll" : "LOK.Who.Rolls", { level });
}

export function postWho(
  actors: readonly Actor.Implementation[],
  skill: Skill,
  threshold = setting("commonKnowledge"),
): Promise<unknown> {
  requireGM();
  const rows = actors.map((actor) => ({ ...mentionOf(actor), text: describeKnowledge(actor, skill, threshold) }));
  const hasThreshold = skill.type === "skill" && !needsSubject(skill.name);
  const title = t(hasThreshold ? "LOK.Who.Title" : "LOK.Who.PlainTitle", { skill: skill.name, threshold });
  return postCard("report", { title, rows }, { audience: onlyMe() });
}

/** Success with no roll, and so with no margin, critical or learning. */
export async function postCommon(
  actors: readonly Actor.Implementation[],
  skill: Skill,
  threshold = setting("commonKnowledge"),
  note = "",
): Promise<void> {
  requirePercentage(skill);
  const able = actors.filter((actor) => isCommon(actor, skill, threshold));
  if (!able.length) throw new Refusal("LOK.Refusal.NotCommon", { skill: skill.name, threshold });
  const rows = actors.map((actor) => ({
    ...mentionOf(actor),
    text: t(able.includes(actor) ? "LOK.Common.Succeeds" : "LOK.Common.MustRoll"),
  }));
  const title = [t("LOK.Common.Title", { skill: skill.name }), note].filter(Boolean).join(" · ");
  const audience = audienceOfList(rows, { ...audienceFor(), blind: false });
  const marks = await Promise.all(
    able
      .filter((actor) => findSkill(actor, skill.system.key)?.system.isCombatSkill)
      .map((actor) => prepareRoundMark(actor)),
  );
  await postCardWith(
    marks.flatMap((mark) => mark?.() ?? []),
    "report",
    { title, rows },
    { audience },
  );
}

function describeRecap({ learned, levels, earned, spent }: Recap): string {
  const lines = [
    ...learned.map((name) => t("LOK.Change.Learned", { name })),
    ...levels.map(({ name, type, from, to }) =>
      t("LOK.Change.Level", { name, from: writeLevel(from, type), to: writeLevel(to, type) }),
    ),
    ...earned.map(({ pool, by }) => t("LOK.Change.Points", { by: signed(by), pool: t(`LOK.Pool.${pool}`) })),
    ...spent.map(({ pool, by }) =>
      t(by > 0 ? "LOK.Recap.Spent" : "LOK.Recap.Refunded", { by: Math.abs(by), pool: t(`LOK.Pool.${pool}`) }),
    ),
  ];
  return lines.join("\n") || t("LOK.Recap.Nothing");
}

export async function postRecap(actors: readonly Actor.Implementation[]): Promise<void> {
  requireGM();
  const before = setting("lastRecap");
  const now = { ...before };
  const rows = actors.map((actor) => {
    const { uuid, system } = actor;
    const ownedSkills = ownedSkillsOf(actor);
    const id = stableId(uuid);
    const gains = recapTotalsOf(system.totals, ownedSkills);
    now[id] = gains;
    return { ...mentionOf(actor), text: describeRecap(recapOf(gains, before[id] ?? {}, ownedSkills)) };
  });
  // The card goes first. If it is lost, the next recap still covers these gains.
  await postCard("report", { title: t("LOK.Recap.Title"), rows }, { audience: audienceOfList(rows) });
  await waitForWrites([
    { what: t("LOK.Unsaved.Card") },
    { what: t("LOK.Unsaved.Recap"), sending: changeSetting("lastRecap", now), remedy: t("LOK.Unsaved.RecapRepeats") },
  ]);
}
