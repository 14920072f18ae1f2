// Delay: one person's gestures give the same world at 0 and at 350 ms.
// Meddling: another seat's write never changes what those gestures mean.
import assert from "node:assert/strict";
import { Playing, SLOW_MS } from "./playing.js";
import { describeGesture, gestureFor } from "./runs.js";

function without(lines, others) {
  const counts = new Map();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => counts.set(line, (counts.get(line) ?? 0) - 1).get(line) < 0);
}

/** Plays a run three times, and throws if a law is broken. Gives its gestures. */
export async function playRun(inPage, hands, { screen, die, wishes }) {
  const gestures = [];
  let manner = "quick";
  const begin = async () => {
    await inPage("beginRun", screen, die, manner === "quick" ? 0 : SLOW_MS);
    return new Playing(inPage, hands, manner);
  };
  const again = async () => {
    const playing = await begin();
    for (const gesture of gestures) if (!(await playing.make(gesture))) return playing.end({ isWhole: false });
    return playing.end({ isWhole: true });
  };

  try {
    const playing = await begin();
    for (const wish of wishes) {
      const gesture = gestureFor(wish, await playing.look(), gestures.at(-1));
      if (gesture) await playing.make(gestures[gestures.push(gesture) - 1]);
    }
    const quick = await playing.end({ isWhole: true });
    manner = "slow";
    const slow = await again();
    const [lost, made] = [without(quick.world, slow.world), without(slow.world, quick.world)].map((lines) =>
      lines.slice(0, 4),
    );
    const notices = JSON.stringify([quick.notices, slow.notices]);
    assert.ok(
      !lost.length && !made.length,
      `the world has ${JSON.stringify(made)} in place of ${JSON.stringify(lost)}. Notices: ${notices}`,
    );
    manner = "meddled";
    if (gestures.some(({ meddling }) => meddling)) await again();
  } catch (error) {
    const law = { quick: "With no delay", slow: "Delay", meddled: "Meddling" }[manner];
    const describe = (gesture) =>
      describeGesture(gesture) +
      (manner === "meddled" && gesture.meddling ? ` (${gesture.meddling}, when ${gesture.meddlesWhen})` : "");
    const [fault] = error.message.split("\n");
    throw new Error(`${law}, on ${screen}: ${fault}\n${gestures.map(describe).join("\n")}`, { cause: error });
  }
  return gestures;
}
