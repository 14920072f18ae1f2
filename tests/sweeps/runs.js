// A run is a screen and a few wishes, such as "type in the third field". Playing it with no delay turns each wish into
// a gesture on a control that is really there.
import fc from "fast-check";
import { ASIDES } from "./asides.js";
import { MEDDLES } from "./meddles.js";
import { SCREENS } from "./screens.js";

const TEXTS = {
  number: ["7", "12", "-5", "+3", "-1", "100", "+0", "-2", "x"],
  text: ["5", "-10", "Rope", "2 gold", "Cook", "1d6", "x", ""],
};

/** These change what a field holds or move a row, so they come up more often. */
const MEDDLINGS = [...Object.keys(MEDDLES), ...Array(3).fill(["every number", "new gear", "a press on a card"]).flat()];

const oneIn = (count) => fc.nat(count - 1).map((value) => value === count - 1);

const wish = fc.record({
  pick: fc.nat(999),
  /** Whether to use the last control again, or the field that has the focus. */
  again: oneIn(3),
  prefersField: fc.boolean(),
  text: fc.nat(79),
  by: fc.constantFrom("click", "click", "click", "keys", "double click", "drag"),
  ending: fc.constantFrom("Enter", "Enter", "Tab", "Tab", "", "", "Escape"),
  adds: oneIn(3),
  /** What the person does next in Foundry's own interface, with no pause. */
  aside: fc.option(fc.constantFrom(...Object.keys(ASIDES)), { freq: 2 }),
  // The rest count only on a slow connection.
  pause: fc.constantFrom(0, 0, 200, 500, 800),
  /** How long the person waits before pressing the same spot again. */
  patience: fc.constantFrom(0, 500, 900),
  /** Whether to press a button that would be gone by now, if there were no delay. */
  pressesStale: fc.boolean(),
  meddling: fc.option(fc.constantFrom(...MEDDLINGS), { freq: 3 }),
  meddlesWhen: fc.constantFrom("aimed", "focused", "typing"),
});

/** A window has many more controls than a card, so it comes up more often. */
const names = Object.entries(SCREENS).flatMap(([name, { isSlow, open }]) =>
  Array(isSlow ? 0 : open ? 2 : 1).fill(name),
);

export const run = fc.record({
  screen: fc.noBias(fc.noShrink(fc.constantFrom(...names))),
  die: fc.constantFrom(81, 48, 19, 3, 98),
  wishes: fc.noBias(fc.array(wish, { minLength: 1, maxLength: 7, size: "max" })),
});

const isField = ({ kind }) => kind === "number" || kind === "text";

/** Each handler is as likely as any other, however many rows have it. */
function pickFrom(controls, pick) {
  const handlers = [...new Set(controls.map(({ handler }) => handler))];
  const alike = controls.filter(({ handler }) => handler === handlers[pick % handlers.length]);
  return alike[Math.floor(pick / handlers.length) % alike.length];
}

/** The gesture that a wish comes to, for someone who sees this. */
export function gestureFor(wished, { window, controls, identities, caret }, last) {
  const { pick, again, prefersField } = wished;
  const named = (identity) => controls.find((control) => control.identity === identity);
  const fields = controls.filter((control) => control.kind !== "button");
  const control =
    (again && ((pick % 2 && named(caret?.identity)) || named(last?.control.identity))) ||
    pickFrom(prefersField && fields.length ? fields : controls, pick);
  if (!control) return undefined;
  const gesture = { ...wished, window, control, seen: identities };
  if (!isField(control)) return { ...gesture, text: undefined };
  // A number may also be typed over itself.
  const texts = [
    ...TEXTS[control.kind],
    ...(control.kind === "number" && control.value ? [control.value.replace("−", "-")] : []),
  ];
  const text = texts[wished.text % texts.length];
  // Escape in any other field closes its window.
  const ending = wished.ending === "Escape" && !(control.isSaved && control.kind === "number") ? "" : wished.ending;
  return { ...gesture, text, ending, adds: wished.adds && control.kind === "text" && text !== "" };
}

export function describeGesture({ aside, ...gesture }) {
  return describeUse(gesture) + (aside ? `; then ${aside}` : "");
}

function describeUse({ control: { identity, kind }, by, text, ending, adds }) {
  if (text === undefined) return `${kind === "menu" ? "choose from" : "press"} ${identity}, by ${by}`;
  return `${adds ? "add" : "type"} “${text}” in ${identity}, by ${by}${ending && `, ${ending}`}`;
}
