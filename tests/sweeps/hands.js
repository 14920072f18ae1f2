// Real keys and clicks. Those of one gesture are sent together, since each waits its turn in the browser anyway.

export class Hands {
  /** Where the pointer is. */
  at = { x: 0, y: 0 };

  constructor({ mouse, keyboard }) {
    Object.assign(this, { mouse, keyboard });
  }

  /** Says again where the pointer is, as a browser does at each frame. */
  holdStill() {
    return this.mouse.move(this.at.x, this.at.y);
  }

  /** Goes to one side of a point or the other, so that the pointer always moves, as a person's does. */
  aim({ x, y }) {
    this.at = { x: x + (this.at.x < x ? 4 : -4), y: y + (this.at.y < y ? 3 : -3) };
    return this.holdStill();
  }

  /** `count` is 2 for the second half of a double click. `whileDown` is what happens before the button is let go. */
  async click(count = 1, whileDown) {
    const down = this.mouse.down({ clickCount: count });
    if (whileDown) await down.then(whileDown);
    await Promise.all([down, this.mouse.up({ clickCount: count })]);
  }

  async dragAcross({ x, y, width }) {
    await this.aim({ x: x - width / 2 + 7, y });
    await this.mouse.down();
    await this.aim({ x: x + width / 2 - 7, y });
    await this.mouse.up();
  }

  press(key) {
    return key.includes("+") && key.length > 1 ? this.keyboard.press(key) : this.#strike([key]);
  }

  type(text) {
    return this.#strike(text ? text.split("") : ["Backspace"]);
  }

  #strike(keys) {
    return Promise.all(keys.flatMap((key) => [this.keyboard.down(key), this.keyboard.up(key)]));
  }
}
