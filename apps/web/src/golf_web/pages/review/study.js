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
  #leftAt = 0; // the step that a line leads back to
  /** @type {number | null} the hole to show at its worst mistake */
  #arriving = null;

  /**
   * @param {import("./replay.js").Replay} replay
   * @param {Partial<Place>} place
   */
  constructor(replay, { hole = replay.first_hole, step, lens = "caddie" }) {
    this.replay = replay;
    this.chosenLens = lens;
    this.speed = replay.speeds[0];
    this.openHole(Math.min(hole, replay.holes.length - 1));
    this.seek(step ?? 0);
    if (step !== undefined) this.#arriving = null;
  }

  /** @returns {Place} */
  get place() {
    return { hole: this.hole, step: this.line ? this.#leftAt : this.step, lens: this.lens };
  }

  get lens() {
    return this.chosenLens;
  }

  set lens(lens) {
    if (!this.onDetour) this.chosenLens = lens;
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

  /** A retry keeps it back until the answer is out. */
  get why() {
    return this.retry && !this.retry.answered ? undefined : (this.moment?.why ?? undefined);
  }

  /** Of the move that the note is about, counted from 1. */
  get moveNumber() {
    return this.moment?.sign ? this.step + 1 : this.step;
  }

  /** Whether a hint chose that move. */
  get isHinted() {
    return !this.line && this.replay.holes[this.hole].hinted.includes(this.moveNumber - 1);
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
    this.hole += way;
    this.step = way < 0 ? this.lastStep : 0;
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
    if (!this.#hasHole(hole)) return;
    [this.hole, this.step, this.#arriving] = [hole, 0, hole];
    this.#arrive();
  }

  /**
   * @param {number} hole
   * @param {Commentary | Error} answer
   */
  hearCaddie(hole, answer) {
    this.caddies.set(hole, answer);
    this.#arrive();
  }

  /** Playing from the very end starts again. */
  togglePlay() {
    if (!this.playing && !this.canStep(1)) {
      [this.hole, this.step] = [this.line ? this.hole : 0, 0];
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
    this.retry = new Retry(this.commentary);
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

  /** After a retry, the review stands at the mistake that was tried last. */
  endDetour() {
    const { line } = this;
    [this.line, this.retry] = [null, null];
    if (line) this.seek(this.#leftAt);
  }

  /** A hole opens on its worst mistake, unless the player has moved on meanwhile. */
  #arrive() {
    const answer = this.caddies.get(this.hole);
    if (!answer || answer instanceof Error || this.#arriving !== this.hole) return;
    this.#arriving = null;
    const isIdle = this.step === 0 && !this.playing && !this.onDetour;
    if (isIdle && this.lens === "caddie" && answer.worst !== null) this.seek(answer.worst);
  }

  /** @param {number} hole */
  #hasHole(hole) {
    return !this.onDetour && hole >= 0 && hole < this.replay.holes.length;
  }
}
