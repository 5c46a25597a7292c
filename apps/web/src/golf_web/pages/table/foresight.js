// @ts-check
// How the table will look once the engine has answered, worked out from the log alone. The rules'
// figures and words are the core's own, which the page carries. The answer always wins.

import { FIGURES, RANKS, ROUND_HOLES, holeOfRound } from "../play/recipes.js";

/**
 * @typedef {import("../transport/types.js").View} View
 * @typedef {import("../transport/types.js").Course} Course
 * @typedef {import("../store/logs.js").Step} Step
 */

/**
 * Whether a log is whole enough to be shown. The engine judges the rest.
 * @param {Step[]} events
 */
export function canLayOut([start]) {
  const { rule, board } = start?.course ?? {};
  const isPile = (/** @type {any} */ cards) =>
    Array.isArray(cards) && cards.every((card) => RANKS.includes(card?.[0]));
  const piles = Array.isArray(board?.columns) && [...board.columns, board.stock, [board.waste]];
  return Object.hasOwn(FIGURES.rules, rule) && Boolean(piles && piles.every(isPile));
}

export class Foresight {
  #start;
  /** @type {Course} */
  #course;
  #rule;
  /** @type {Hole[]} */
  #holes;
  #event = "start";

  /** @param {Step[]} events a game's log */
  constructor([start, ...events]) {
    this.#start = start;
    this.#course = start.course;
    this.#rule = FIGURES.rules[this.#course.rule];
    this.#holes = [new Hole(this.#course, this.#rule.goes_on)];
    for (const event of events) this.#follow(event);
  }

  /** @param {import("../store/logs.js").Log} log */
  static of({ events, pending }) {
    const foresight = new Foresight(events);
    for (const wish of pending) foresight.add(wish);
    return foresight;
  }

  /**
   * Adds a wish, or gives the reason in each language why the core would refuse it. A play by key
   * names only its column, and is given its card.
   * @param {Step} wish
   */
  add(wish) {
    const cause = this.#causeAgainst(wish);
    if (cause) return FIGURES.reasons[cause];
    if (wish.type === "play") wish.card ??= this.#hole.table.columns[wish.column].at(-1);
    this.#follow(wish);
  }

  /** @returns {View} */
  get view() {
    const [course, holes, hole] = [this.#course, this.#holes, this.#hole];
    const { columns, pile, stock, playable, runs, left, finished } = hole.table;
    const scored = holes.filter(({ table }) => table.finished);
    const scorecard = scored.map(({ table }) => this.#rule.holes[table.strokes]);
    const count = course.round ? ROUND_HOLES : 1;
    const totals = {
      longest_run: Math.max(...holes.flatMap(({ table }) => table.runs)),
      undos: sum(holes.map(({ undos }) => undos)),
      hints: sum(holes.map(({ hints }) => hints)),
    };
    return {
      event: this.#event,
      mode: course.mode,
      rule: course.rule,
      par: this.#rule.par,
      hole: holes.length,
      hole_count: count,
      columns,
      waste: pile[pile.length - 1],
      under: pile.at(-2) ?? null,
      stock_left: stock.length,
      cards_left: left,
      playable,
      run: runs[0],
      sparks: FIGURES.sparks[runs[0]],
      longest_run: Math.max(...runs),
      undos: hole.undos,
      hints: hole.hints,
      hole_finished: finished,
      finished: scored.length === count,
      unaided: !this.#start.practice && totals.undos + totals.hints === 0,
      scorecard,
      strokes: sum(scorecard.map(({ strokes }) => strokes)),
      to_par: sum(scorecard.map(({ to_par }) => to_par)),
      practice: this.#start.practice,
      daily: course.daily,
      totals: scored.length === ROUND_HOLES ? totals : null,
      hint: hole.hint?.move,
      hint_best: hole.hint?.best,
      deal: hole.deal,
      round: course.round,
      can_undo: hole.made > 0,
      can_redo: hole.made < hole.moves.length,
      goes_on: this.#rule.goes_on,
    };
  }

  get aids() {
    const { pile, stock, playable, finished } = this.#hole.table;
    const ranks = RANKS.map((rank) => [rank, stock.filter(([each]) => each === rank).length]);
    const stuck = !finished && playable.length === 0;
    return { waste: pile, ranks_left: Object.fromEntries(ranks), stuck };
  }

  /**
   * What the log alone says of this hole. Only the journal knows of a look taken elsewhere.
   * @returns {Pick<import("../transport/types.js").Stakes, "first_go" | "costly">}
   */
  get stakes() {
    const { standing, firstFinish, peeked } = this.#hole;
    if (this.#start.practice || peeked) return { first_go: false, costly: [] };
    if (firstFinish) return { first_go: firstFinish === String(standing), costly: [] };
    const costs = { hint: true, undo: standing.at(-1) === null, restart: standing.includes(null) };
    const presses = /** @type {const} */ (["hint", "undo", "restart"]);
    return { first_go: true, costly: presses.filter((press) => costs[press]) };
  }

  get #hole() {
    return this.#holes[this.#holes.length - 1];
  }

  /** @param {Step} step */
  #follow(step) {
    const { round } = this.#course;
    this.#event = step.type;
    if (step.type !== "next-hole") this.#hole.follow(step);
    else if (round)
      this.#holes.push(new Hole(holeOfRound(round, this.#holes.length + 1), this.#rule.goes_on));
  }

  /** @param {Step} wish */
  #causeAgainst({ type, column, card }) {
    const { made, moves, table } = this.#hole;
    if (type === "undo" || type === "restart") return made === 0 && "nothing_to_undo";
    if (type === "redo") return made === moves.length && "nothing_to_redo";
    if (type === "next-hole") {
      const isLast = !this.#course.round || this.#holes.length === ROUND_HOLES;
      return isLast ? "no_next_hole" : !table.finished && "hole_unfinished";
    }
    const exposed = table.columns[column]?.at(-1);
    if (card && card !== exposed) return "not_exposed";
    if (type === "play" && !exposed) return `empty_column ${column}`;
    if (table.finished) return "hole_finished";
    if (type !== "play") return type === "draw" && table.stock.length === 0 && "empty_stock";
    return !table.playable.includes(column) && `${this.#course.rule} ${table.pile.at(-1)?.[0]}`;
  }
}

class Hole {
  /** @type {(string | null)[]} the card played, or null for a draw */
  moves = [];
  made = 0; // how many of them stand; the rest can be redone
  undos = 0;
  hints = 0;
  /** @type {Step | null} */
  hint = null;
  firstFinish = ""; // its moves
  peeked = false; // help told something of the stock before the first finish
  #board;
  #goesOn;

  /**
   * @param {Pick<Course, "deal" | "board">} cards
   * @param {Record<string, string>} goesOn
   */
  constructor({ deal, board }, goesOn) {
    this.deal = deal;
    this.#board = board;
    this.#goesOn = goesOn;
    this.table = this.#layOut();
  }

  get standing() {
    return this.moves.slice(0, this.made);
  }

  /** @param {Step} step */
  follow(step) {
    const { type, card, undos = 0, hints = Number(type === "hint") } = step;
    const takenBack =
      type === "restart" ? this.standing : type === "undo" ? this.standing.slice(-1) : [];
    if (type === "play" || type === "draw") this.moves = [...this.standing, card ?? null];
    this.made += ["play", "draw", "redo"].includes(type) ? 1 : -takenBack.length;
    this.undos += undos + Number(takenBack.length > 0);
    this.hints += hints;
    this.hint = type === "hint" ? step : null;
    this.peeked ||= !this.firstFinish && (undos + hints > 0 || takenBack.includes(null));
    this.table = this.#layOut();
    if (this.table.finished) this.firstFinish ||= String(this.standing);
  }

  #layOut() {
    const [{ standing }, stock, runs] = [this, [...this.#board.stock], [0]];
    const pile = [this.#board.waste, ...standing.flatMap((card) => card ?? stock.splice(0, 1))];
    for (const card of standing) {
      if (card) runs[0] += 1;
      else runs.unshift(0);
    }
    const columns = this.#board.columns.map((cards) =>
      cards.filter((card) => !pile.includes(card)),
    );
    const ranks = [...(this.#goesOn[pile[pile.length - 1][0]] ?? "")];
    const playable = columns.flatMap((cards, index) =>
      ranks.includes(cards.at(-1)?.[0] ?? "") ? index : [],
    );
    const left = columns.flat().length;
    const finished = left === 0 || stock.length + playable.length === 0;
    return {
      columns,
      pile,
      stock,
      playable,
      runs,
      left,
      finished,
      strokes: left || 0 - stock.length,
    };
  }
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
