// @ts-check
// How the table will look once the answer has come. The log holds the stock, and the last view says
// which ranks go on which. Whether a hole is over is never foreseen, and the answer always wins.

/**
 * @typedef {import("../common/view.js").View} View
 * @typedef {{type: string, [field: string]: any}} Wish also an event of the log
 * @typedef {{columns: string[][], waste: string, stock: string[]}} Board
 * @typedef {object} Trail a hole so far
 * @property {Board} board
 * @property {(string | null)[]} moves the card played, or null for a draw
 * @property {number} made how many of them stand; the rest can be redone
 */

/** @type {Record<string, (view: View) => boolean | undefined>} */
const OFFERED = {
  draw: (view) => view.stock_left > 0 && view.cards_left > 0,
  undo: (view) => view.can_undo,
  restart: (view) => view.can_undo,
  redo: (view) => view.can_redo,
  "next-hole": (view) => view.hole_finished && !view.finished,
};

/**
 * Whether the view offers this wish. A play by key names no card, but only its column.
 * @param {View} view
 * @param {Wish} wish
 */
export function isOffered(view, wish) {
  if (wish.type !== "play") return wish.type in OFFERED ? Boolean(OFFERED[wish.type](view)) : true;
  const exposed = view.columns[wish.column]?.at(-1);
  return view.playable.includes(wish.column) && (wish.card ?? exposed) === exposed;
}

/**
 * @param {Wish[]} events a game's log
 * @returns {Trail}
 */
export function trailOf(events) {
  const trail = { board: events[0].course.board, moves: [], made: 0 };
  for (const event of events) follow(trail, event);
  return trail;
}

/**
 * The view after an offered wish, which is added to the trail; or null if it cannot be foreseen.
 * @param {View} view
 * @param {Trail} trail
 * @param {Wish} wish
 * @param {number[]} [sparks] by the length of the run
 * @returns {View | null}
 */
export function foresee(view, trail, wish, sparks) {
  const { type: event } = wish;
  if (event === "hint") {
    const [hint, hints] = [wish.move ?? null, view.hints + 1];
    return { ...view, event, hint, hint_best: wish.best, hints, unaided: false };
  }
  if (!["play", "draw", "undo", "redo", "restart"].includes(event)) return null;
  follow(trail, wish);
  const table = tableOf(trail, view.goes_on ?? {});
  const moved = { ...view, ...table, event, hint: null, hint_best: null };
  moved.sparks = sparks?.[table.run] ?? 0;
  return event === "undo" || event === "restart" ? takenBack(moved) : moved;
}

/**
 * The aids beside a foreseen view. A newcomer's prompt waits for the answer.
 * @param {import("../common/view.js").Aids | null} answered
 * @param {Trail} trail
 * @param {View} view
 */
export function foreseeAids(answered, trail, view) {
  if (!answered) return null;
  const { pile, stock } = pilesOf(trail);
  const inStock = (/** @type {string} */ rank) => stock.filter(([each]) => each === rank).length;
  const ranks = Object.keys(answered.ranks_left).map((rank) => [rank, inStock(rank)]);
  const stuck = view.playable.length === 0 && stock.length > 0 && view.cards_left > 0;
  return { ...answered, waste: pile, ranks_left: Object.fromEntries(ranks), stuck };
}

/** @param {Trail} trail */
function pilesOf({ board, moves, made }) {
  const stock = [...board.stock];
  const turned = moves.slice(0, made).map((card) => card ?? stock.splice(0, 1)[0]);
  return { pile: [board.waste, ...turned], stock };
}

/**
 * @param {Trail} trail
 * @param {Wish} event
 */
function follow(trail, { type, card, board }) {
  if (type === "play" || type === "draw")
    trail.moves = [...trail.moves.slice(0, trail.made++), card ?? null];
  else if (type === "undo") trail.made -= 1;
  else if (type === "redo") trail.made += 1;
  else if (type === "restart") trail.made = 0;
  else if (type === "next-hole") Object.assign(trail, { board, moves: [], made: 0 });
}

/**
 * @param {Trail} trail
 * @param {Record<string, string>} goesOn
 */
function tableOf({ board, moves, made }, goesOn) {
  const [standing, runs] = [moves.slice(0, made), [0]];
  const { pile, stock } = pilesOf({ board, moves, made });
  for (const card of standing) {
    if (card) runs[0] += 1;
    else runs.unshift(0);
  }
  const waste = pile[pile.length - 1];
  const columns = board.columns.map((cards) => cards.filter((card) => !standing.includes(card)));
  const fits = (/** @type {string | undefined} */ card) =>
    card && goesOn[waste[0]].includes(card[0]);
  return {
    columns,
    waste,
    under: pile.at(-2) ?? null,
    stock_left: stock.length,
    cards_left: columns.flat().length,
    playable: columns.flatMap((cards, index) => (fits(cards.at(-1)) ? index : [])),
    run: runs[0],
    longest_run: Math.max(...runs),
    can_undo: made > 0,
    can_redo: made < moves.length,
  };
}

/**
 * An undo counts as help, and takes a finished hole off the scorecard.
 * @param {View} view
 * @returns {View}
 */
function takenBack(view) {
  const scorecard = view.scorecard.slice(0, view.hole - 1);
  return {
    ...view,
    undos: view.undos + 1,
    unaided: false,
    hole_finished: false,
    finished: false,
    code: undefined,
    scorecard,
    strokes: scorecard.reduce((sum, hole) => sum + hole.strokes, 0),
    to_par: scorecard.reduce((sum, hole) => sum + hole.to_par, 0),
  };
}
