// @ts-check
// Trying again at each mistake in turn. What is right, and what is said of it, is in the labels.

export class Retry {
  number = 1;
  rightAtOnce = 0;
  answered = false;
  /** @type {import("./replay.js").Label[]} */
  tried = [];
  #commentary;

  /** @param {import("./replay.js").Commentary} commentary */
  constructor(commentary) {
    this.#commentary = commentary;
    this.count = commentary.stops.length;
  }

  get step() {
    return this.#commentary.stops[this.number - 1];
  }

  get choices() {
    return this.#commentary.moments[this.step].labels ?? [];
  }

  /** Those on show. */
  get labels() {
    return this.choices.filter((label) => this.answered || this.tried.includes(label));
  }

  get done() {
    return this.answered && this.number === this.count;
  }

  /** @param {string} move */
  choose(move) {
    const label = this.choices.find((choice) => choice.move === move);
    if (!label || this.answered) return;
    if (label.right && this.tried.length === 0) this.rightAtOnce += 1;
    this.tried.push(label);
    this.answered = label.right;
  }

  giveUp() {
    [this.tried, this.answered] = [[], true];
  }

  goOn() {
    if (this.number < this.count)
      [this.number, this.tried, this.answered] = [this.number + 1, [], false];
  }
}
