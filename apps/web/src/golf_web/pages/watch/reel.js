// The views of one game, by `seq`, as far as this page has them.

const PAGE = 50;
// Views further than this from both the spectator and the player are let go: they can be fetched.
const KEPT = 1000;

export class Reel {
  #views = new Map();

  constructor(game) {
    this.game = game;
    this.last = -1;
    this.holes = []; // in a round, the `seq` at which each began
  }

  get(seq) {
    return this.#views.get(seq);
  }

  /** The `seq` at which the hole that holds this one was dealt. */
  dealOf(seq) {
    return this.holes.findLast((start) => start <= seq) ?? 0;
  }

  add(first, views) {
    views.forEach((view, index) => this.#views.set(first + index, view));
    this.last = Math.max(this.last, first + views.length - 1);
  }

  trim(around) {
    if (this.#views.size < 4 * KEPT) return;
    for (const seq of this.#views.keys()) {
      if (Math.abs(seq - around) > KEPT && this.last - seq > KEPT) this.#views.delete(seq);
    }
  }

  /** The request for the page of history that holds `seq`. */
  request(seq) {
    const before = Math.min(seq - (seq % PAGE) + PAGE, this.last + 1);
    return { type: "history", game: this.game, before };
  }
}
