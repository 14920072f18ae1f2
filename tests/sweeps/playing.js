// One playing of a run: makes each gesture, and checks the laws that hold from one gesture to the next.
import assert from "node:assert/strict";
import { Intentions } from "./intentions.js";

export const SLOW_MS = 350;
/** Another seat's write takes two delays to arrive. */
const MEDDLING_MS = 2 * SLOW_MS + 50;

const numberIn = (text) => Number(text.replace("−", "-"));

/** Its `manner` is "quick", "slow" or "meddled". */
export class Playing {
  #meant = new Intentions();
  /** The saved field that holds typed text, and has not been left. */
  #typing;
  /** The field that the person last typed in, if nothing has selected its text since. */
  #lastField;
  /** Whether Tab has left a saved field, perhaps for a button that a refusal would stop. */
  #hasTabbed = false;
  /** Whether a search or a tab has been changed. */
  #hasFiltered = false;
  /** How many refusals there were after the last gesture. */
  #notices = 0;

  constructor(inPage, hands, manner) {
    Object.assign(this, { inPage, hands, manner, isQuick: manner === "quick" });
  }

  look() {
    return this.inPage("look", { waits: this.isQuick });
  }

  glance() {
    return this.inPage("glance", { waits: this.isQuick });
  }

  /** Time, and another seat's write, leave the focus, the selection and typed text alone. */
  async #pause(milliseconds, meddling) {
    const { before, after, isStillThere } = await this.inPage("pause", milliseconds, meddling);
    if (!isStillThere) return !before;
    assert.equal(after?.identity, before.identity, `${before.identity} lost the focus`);
    if (this.#typing || before.value === after.value)
      assert.deepEqual(after, before, `${before.identity} was disturbed`);
    else if (before.selection === "all" && after.value)
      assert.equal(after.selection, "all", `${before.identity} lost its selection`);
    return true;
  }

  /** Gives false if the other user has taken the field away. */
  #meddle({ meddling, meddlesWhen }, moment) {
    return this.manner === "meddled" && meddling && meddlesWhen === moment ? this.#pause(MEDDLING_MS, meddling) : true;
  }

  /** Gives whether a field was left that may be refused. */
  #leaveField() {
    const typing = this.#typing;
    if (typing) this.#meant.add(typing);
    this.#typing = undefined;
    return Boolean(typing);
  }

  /** Gives where the control is, once the pointer is on it. It gives nothing if another user has taken it away. */
  async #reach(gesture, options = {}) {
    const { window, control, by } = gesture;
    const at = await this.inPage("reach", window, control, options);
    assert.ok(at || this.manner === "meddled", `${control.identity} never came within reach`);
    if (!at || by === "keys") return at;
    await this.hands.aim(at);
    if (
      this.manner !== "meddled" ||
      !gesture.meddling ||
      (gesture.text !== undefined && gesture.meddlesWhen !== "aimed")
    )
      return at;
    await this.#pause(MEDDLING_MS, gesture.meddling);
    const under = await this.#underPointer();
    assert.ok(
      !under || under.identity === control.identity,
      `${under?.identity} took the place of ${control.identity}`,
    );
    return under ? { ...at, ...under } : this.#reach({ ...gesture, meddling: null }, options);
  }

  async #underPointer() {
    await this.hands.holdStill();
    return this.inPage("controlAt", this.hands.at);
  }

  async #press(gesture) {
    const { control, by, patience } = gesture;
    const at = await this.#reach(gesture, { focuses: by === "keys" || control.kind === "menu" });
    if (!at) return false;
    if (control.kind === "checkbox" && at.value !== control.value) return this.#leave();
    const left = this.#typing;
    const mayBeStopped = this.#leaveField() || this.#hasTabbed;
    const noteRefusal = async () => {
      const { notices } = await this.inPage("holdDown");
      // An unknown prerequisite is saved, with a warning.
      if (this.isQuick && left && left.handler !== "requires") gesture.isStopped = notices > left.notices;
    };
    if (control.kind === "menu") await this.hands.press("ArrowDown");
    else if (by === "keys") await this.hands.press(control.kind === "checkbox" ? "Space" : "Enter");
    else await this.hands.click(1, mayBeStopped && noteRefusal);
    if (control.kind !== "button") {
      this.#meant.add({ handler: control.handler, isOptional: true });
      return true;
    }
    if (!gesture.isStopped || this.manner === "meddled")
      this.#meant.add({ ...at, isOptional: mayBeStopped || at.isLocked || !control.handler });
    if (by === "keys") return true;

    const { awaited } = await this.glance();
    if (by === "double click" && !control.isStepper && !(await this.#isField())) await this.hands.click(2);
    if (this.isQuick) {
      const under = await this.#underPointer();
      assert.ok(
        !under?.label.startsWith("Undo") || under.identity === control.identity || control.handler.startsWith("undo"),
        `Undo took the place of ${control.identity}`,
      );
    } else if (this.manner === "slow" && patience && awaited >= 0 && !control.isStepper)
      await this.#pressAgain(at, patience, awaited);
    return true;
  }

  /** A window that opens under the pointer may have a field or a switch there, which a second click would use. */
  async #isField() {
    return ((await this.#underPointer())?.kind ?? "button") !== "button";
  }

  async #leave() {
    this.#leaveField();
    await this.inPage("blur");
    return true;
  }

  /** Nothing seems to have happened, so the person presses the same spot. It must do nothing. */
  async #pressAgain(at, patience, awaited) {
    await this.#pause(patience);
    const under = await this.#underPointer();
    if (!under) return;
    assert.equal(under.identity, at.identity, `${under.identity} took the place of ${at.identity}`);
    const isUnanswered = at.awaited < 0 && (await this.glance()).awaited === awaited;
    if (under.isBusy || isUnanswered) await this.hands.click();
  }

  /** Presses a button that would have gone by now, with no delay. It must change nothing. */
  async #pressStale({ window, seen, pick }) {
    const now = await this.look();
    const stale = now.controls.filter(({ identity, kind }) => kind === "button" && !seen.includes(identity));
    const control = now.window === window && !this.#typing && stale[pick % stale.length];
    const at =
      control &&
      !control.isBusy &&
      (await this.inPage("reach", window, { ...control, isLocked: true }, { patience: 1 }));
    if (!at) return;
    await this.hands.aim(at);
    await this.hands.click();
    this.#meant.mayHavePressed = true;
  }

  async #type(gesture) {
    const { control, by, text, adds, ending } = gesture;
    const needsText = (adds || !text) && (control.isSaved || control.value !== "") && this.manner !== "meddled";
    const at = await this.#reach(gesture, { text: needsText ? control.value : undefined, focuses: by === "keys" });
    if (!at) return false;
    if (this.#typing?.identity !== control.identity) this.#leaveField();
    if (by === "drag" && control.kind === "number") await this.hands.dragAcross(at);
    else if (by !== "keys") await this.hands.click();
    // A number is selected by the focus or the click, unless the person is still typing in it.
    const isEmpty = control.value === "" && !control.isSaved && this.manner !== "meddled";
    if ((control.kind === "text" && !isEmpty) || (by === "keys" && this.#lastField === control.identity))
      await this.hands.press(adds ? "Control+End" : "Control+a");
    if (!(await this.#meddle(gesture, "focused"))) return false;

    const { caret: before, notices } = await this.glance();
    const due = adds && !isEmpty ? before.value + text : text;
    const note = (value) => (this.#typing = control.isSaved ? { ...at, value, notices } : undefined);
    if (due === "" && before.value === "") return true;
    await this.hands.type(text.slice(0, 1));
    note(due);
    if (!(await this.#meddle(gesture, "typing"))) return false;
    if (text.length > 1) await this.hands.type(text.slice(1));
    const { caret } = await this.glance();
    assert.deepEqual(
      [caret?.identity, caret?.value],
      [control.identity, due],
      `${control.identity} holds “${caret?.value}”, and not “${due}”`,
    );
    this.#lastField = ending && (control.isSaved || ending === "Tab") ? undefined : control.identity;
    if (!ending) return true;

    await this.hands.press(ending);
    if (ending === "Escape") this.#typing = undefined;
    // Enter in a text area is a new line.
    else if (ending === "Enter" && control.identity.startsWith("textarea")) note(`${due}\n`);
    else this.#hasTabbed = this.#leaveField() && ending === "Tab";
    this.#meant.mayHavePressed ||= ending === "Enter" && !control.isSaved;
    if (this.isQuick && control.isSaved && control.kind === "number") await this.#checkNumber(gesture, notices);
    return true;
  }

  /** A sign adds, a bare number sets, and Escape restores. A combat bonus is shown with its sign, and typed so. */
  async #checkNumber({ control, text, ending, wasTyping }, noticesBefore) {
    const { controls, notices } = await this.look();
    const shown = controls.find(({ identity }) => identity === control.identity)?.value;
    if (shown === undefined || wasTyping || control.value === "") return;
    const isKept = ending === "Escape" || notices > noticesBefore;
    const isChange = /^[+-]/.test(text) && !control.value.startsWith("+");
    const due = isKept ? numberIn(control.value) : numberIn(text) + (isChange ? numberIn(control.value) : 0);
    // Twenty silver are shown as one gold.
    const isRight = control.id === "silver" ? (numberIn(shown) - due) % 20 === 0 : numberIn(shown) === due;
    assert.ok(isRight, `${control.identity} shows ${shown} after “${text}” over ${control.value}, and not ${due}`);
  }

  /** Gives false if the run cannot go on, because another user has taken the control away. */
  async make(gesture) {
    if (this.manner === "slow" && gesture.pressesStale && !this.#hasFiltered) await this.#pressStale(gesture);
    // A button that a search or a tab is about to hide has not gone.
    this.#hasFiltered ||= gesture.control.handler === "edit";
    const wasTyping = this.#typing !== undefined;
    if (!(await (gesture.text === undefined ? this.#press(gesture) : this.#type({ ...gesture, wasTyping }))))
      return false;
    if (gesture.text === undefined) this.#lastField = undefined;
    if (this.isQuick) {
      const { isAsked, notices } = await this.glance();
      Object.assign(gesture, { isAsked, mayRefill: notices > this.#notices && !gesture.control.isSaved });
      this.#notices = notices;
    } else if (gesture.mayRefill) {
      // A form that is refused gets its text back. Someone who has seen that has another page before them.
      await this.inPage("waitForAll");
    }
    if (gesture.isAsked) {
      const yes = await this.inPage("reachYes");
      assert.ok(yes || this.manner === "meddled", "a question was not asked, or is behind a window");
      if (!yes) return false;
      await this.hands.aim(yes);
      await this.hands.click();
    }
    // Going to Foundry's own controls would take the focus from a field.
    if (gesture.aside && !this.#typing) await this.inPage("doAside", gesture.aside);
    return this.isQuick || !gesture.pause || (await this.#pause(gesture.pause)) || this.manner !== "meddled";
  }

  /** Gives the world that the gestures made. */
  async end({ isWhole }) {
    this.#leaveField();
    const { world, calls, faults, notices } = await this.inPage("endRun");
    assert.deepEqual(faults, [], `at the end, the screen ${faults[0]}`);
    if (isWhole) this.#meant.check(calls);
    return { world, notices };
  }
}
