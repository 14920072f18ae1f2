import { test } from "@playwright/test";
import { readSkillList } from "../src/formats/skill-list/read.ts";
import { readStatBlocks } from "../src/formats/stat-block/read.ts";
import { median, report } from "./report.js";

const linesOf = (count, lineOf) => Array.from({ length: count }, (_, n) => lineOf(n)).join("\n");
const listOf = (count) => `Name,Type,Cost,Start\n${linesOf(count, (n) => `Skill ${n},combat,3,+1`)}`;
const blocksOf = (count) =>
  linesOf(count, (n) => `Guard ${n}: HP 30, SP 8\nAge: 27\nSkills: Skill 1 +2, Yodel 20\nGear: Pike (1d8), 3 Torches`);

function timeOf(read) {
  const start = performance.now();
  read();
  return performance.now() - start;
}

test("ten times the text", async () => {
  const options = { skills: readSkillList(listOf(100)).skills, attributes: [] };
  for (const count of [50, 500]) {
    const [blocks, list] = [blocksOf(count), listOf(20 * count)];
    report(`Reading stat blocks: ${count}`, await median(() => timeOf(() => readStatBlocks(blocks, options))));
    report(`Reading a list: ${20 * count} rows`, await median(() => timeOf(() => readSkillList(list))));
  }
});
