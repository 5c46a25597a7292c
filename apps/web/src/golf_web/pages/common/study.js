// @ts-check
// Where a review stands: the hole and the move, whose view, and any detour to a line or a retry.

import { Retry } from "./retry.js";

/**
 * @typedef {import("./replay.js").Commentary} Commentary
 * @typedef {import("./replay.js").Place} Place
 */

export class Study {
  hole = 0;
  step = 0;
  playing = false;
  /** @type {import("./replay.js").Lens} */
  chosenLens;
  /** @type {Map<number, Commentary | Error>} by hole, as the caddie answers */
  caddies = new Map();
  /** @type {import("./replay.js").Line | null} */
  line = null;
  /** @type {Retry | null} */
  retry = null;
  #leftAt = 0; // the step that a detour leads back to

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {Partial<Place>} place
   * @param {boolean} isOwn whether it is the player's own game, as it stands
   */
  constructor(replay, { hole = replay.first_hole, step = 0, lens = "caddie" }, isOwn = false) {
    this.replay = replay;
    this.isOwn = isOwn;
    this.chosenLens = lens;
    this.speed = replay.speeds[0];
    this.openHole(Math.min(hole, replay.holes.length - 1));
    this.seek(step);
  }

  /** @returns {Place} */
  get place() {
    return { hole: this.hole, step: this.onDetour ? this.#leftAt : this.step, lens: this.lens };
  }

  /** Hindsight would give this hole's stock away, and a line counts as a hint. */
  get inPlay() {
    return this.isOwn && !this.replay.holes[this.hole].steps.at(-1)?.view.hole_finished;
  }

  get lens() {
    return this.inPlay ? "caddie" : this.chosenLens;
  }

  set lens(lens) {
    if (!this.onDetour && !this.inPlay) this.chosenLens = lens;
  }

  get onDetour() {
    return Boolean(this.line ?? this.retry);
  }

  get views() {
    return this.line?.views ?? this.replay.holes[this.hole].steps.map(({ view }) => view);
  }

  get lastStep() {
    return this.views.length - 1;
  }

  /** Null until the caddie has answered. */
  get commentary() {
    if (this.line) return this.line.commentary;
    if (this.lens === "hindsight") return this.replay.holes[this.hole].hindsight;
    const answer = this.caddies.get(this.hole);
    return answer && !(answer instanceof Error) ? answer : null;
  }

  get moment() {
    return this.commentary?.moments[this.step];
  }

  /** How long a running replay stays here. */
  get seconds() {
    return (this.moment ?? this.replay.holes[this.hole].steps[this.step]).seconds / this.speed;
  }

  /** @param {number} way 1 or -1 */
  canStep(way) {
    const step = this.step + way;
    return (step >= 0 && step <= this.lastStep) || this.#hasHole(this.hole + way);
  }

  /**
   * Past a hole's end lies the next.
   * @param {number} way
   */
  stepBy(way) {
    if (!this.canStep(way)) return;
    this.step += way;
    if (this.step >= 0 && this.step <= this.lastStep) return;
    this.openHole(this.hole + way);
    if (way < 0) this.step = this.lastStep;
  }

  /** @param {number} step */
  seek(step) {
    [this.step, this.playing] = [Math.max(0, Math.min(step, this.lastStep)), false];
  }

  /** After the last comes the first. */
  seekStop() {
    const stops = this.commentary?.stops ?? [];
    if (stops.length > 0) this.seek(stops.find((stop) => stop > this.step) ?? stops[0]);
  }

  /** @param {number} hole */
  openHole(hole) {
    if (this.#hasHole(hole)) [this.hole, this.step] = [hole, 0];
  }

  /** Playing from the very end starts again. */
  togglePlay() {
    if (!this.playing && !this.canStep(1)) {
      this.openHole(0);
      this.step = 0;
    }
    this.playing = !this.playing && this.canStep(1);
  }

  advance() {
    this.stepBy(1);
    this.playing = this.canStep(1);
  }

  nextSpeed() {
    const { speeds } = this.replay;
    this.speed = speeds[(speeds.indexOf(this.speed) + 1) % speeds.length];
  }

  /** @param {import("./replay.js").Line} line */
  watch(line) {
    this.endDetour();
    [this.#leftAt, this.line, this.step, this.playing] = [this.step, line, 0, true];
  }

  get canRetry() {
    return this.lens === "caddie" && !this.onDetour && Boolean(this.commentary?.stops.length);
  }

  beginRetry() {
    if (!this.canRetry || !this.commentary) return;
    [this.#leftAt, this.retry] = [this.step, new Retry(this.commentary)];
    this.seek(this.retry.step);
  }

  /** Shows the answer, or else goes to the next mistake, or else back to the review. */
  goOnWithRetry() {
    const { retry } = this;
    if (!retry || retry.done) return this.endDetour();
    if (retry.answered) retry.goOn();
    else retry.giveUp();
    this.seek(retry.step);
  }

  endDetour() {
    if (!this.onDetour) return;
    [this.line, this.retry] = [null, null];
    this.seek(this.#leftAt);
  }

  /** @param {number} hole */
  #hasHole(hole) {
    return !this.onDetour && hole >= 0 && hole < this.replay.holes.length;
  }
}
