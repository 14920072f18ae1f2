import { el } from "../common/dom.ts";
import type { ScriptedLine } from "../common/protocol.ts";
import type { Playground } from "./playground.ts";

interface ThingToTry extends ScriptedLine {
  title: string;
  hint: string;
  seat: string;
  dice?: number[];
}

/** Each is a line that a user could type in chat, so it needs nothing of the system that Foundry would lack. */
const THINGS_TO_TRY: ThingToTry[] = [
  {
    title: "Learn from a roll",
    hint: "A loaded 39 reverses to 93, above Maglosh's riding.",
    seat: "P1",
    line: "/lok roll Horse Riding @Maglosh",
    dice: [39],
  },
  {
    title: "Ask the party to roll",
    hint: "The GM asks for Notice, with a hidden penalty.",
    seat: "GM",
    line: "/lok ask Notice hidden -10",
  },
  {
    title: "Fend off a goblin",
    hint: "It strikes at Maglosh. Press Defend on its card.",
    seat: "GM",
    line: '/lok roll Knife @"Goblin A"',
    target: "Maglosh",
  },
];

async function play(playground: Playground, thing: ThingToTry): Promise<void> {
  await playground.ready;
  await Promise.all(["GM", "P1"].map((name) => playground.join(name)));
  playground.dice(...(thing.dice ?? []));
  await playground.playLine(thing.seat, thing);
  // If the line was refused, its die must not fall on someone else's roll.
  playground.clearDice();
}

export function thingsToTry(playground: Playground): HTMLElement {
  let playing: Promise<void> | undefined;
  const buttons = THINGS_TO_TRY.map((thing) => {
    const click = (event: Event): void => {
      const isSecondClick = (event as MouseEvent).detail > 1;
      if (!isSecondClick) playing = Promise.allSettled([playing]).then(() => play(playground, thing));
    };
    return el("button", { type: "button", click }, el("b", {}, thing.title), el("span", {}, thing.hint));
  });
  return el("nav", { "aria-label": "Things to try" }, ...buttons);
}
