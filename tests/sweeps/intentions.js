import assert from "node:assert/strict";

const isCallFor = (meant) => (call) =>
  ["handler", "id", "value"].every((part) => (meant[part] ?? call[part]) === call[part]);

/** What a person has meant: the texts that they entered in saved fields, and the buttons that they pressed. */
export class Intentions {
  #all = [];
  /** Whether a press cannot be accounted for, since it was made by Enter in a field, or on a stale button. */
  mayHavePressed = false;

  /** One that `isOptional` may rightly come to nothing, as a locked button does. */
  add(meant) {
    this.#all.push(meant);
  }

  /** Each reached its handler once, and nothing else did. */
  check(calls) {
    // A button that opens a window may share its name with one in that window, and only the second needs to be meant.
    const left = calls.toSorted((a, b) => !!a.isDraft - !!b.isDraft);
    for (const meant of this.#all.toSorted((a, b) => !!a.isOptional - !!b.isOptional)) {
      const at = left.findIndex(isCallFor(meant));
      assert.ok(at >= 0 || meant.isOptional, `${meant.identity} “${meant.value}” was lost`);
      if (at >= 0) left.splice(at, 1);
    }
    // A draft's handler hears every key, and opening a window changes nothing either.
    const unmeant = left.find(({ isDraft, isPress }) => !isDraft && !(isPress && this.mayHavePressed));
    assert.ok(!unmeant, `${unmeant?.handler} was given “${unmeant?.value}”, which the person did not mean`);
  }
}
