// @ts-check
// A golf scorecard: circles round the holes under par, and squares round those over.

import { el } from "../common/dom.js";
import { numeral, resultName, say, signed, toParText } from "../common/words.js";

/** @import { HoleView, Marked, Scorecard, View } from "../transport/types.js" */
/** @typedef {{kind: string, name: string, cells: unknown[], total: unknown}} Line */

const ROUND_HOLES = 9;

/**
 * A game's card. Every total is of the holes that are finished.
 * @param {View} view
 * @param {(hole: number) => object} [opening] the props of a finished hole's button, from hole 0
 */
export function scorecard(view, opening) {
  const { scorecard: holes, par, hole_count: count } = view;
  /** @type {(kind: string, cells: unknown[], total: unknown) => Line} */
  const line = (kind, cells, total) => ({
    kind,
    name: say(`scorecard.${kind}`),
    cells,
    total: holes.length > 0 && total,
  });
  /** @type {(hole: HoleView, index: number) => Element} */
  const opener = (hole, index) => {
    const label = say("scorecard.open", { number: index + 1, result: resultName(hole) });
    return el("button", { type: "button", "aria-label": label, ...opening?.(index) }, marked(hole));
  };
  const results = holes.map((hole) => named(resultName(hole), hole.to_par));
  const lines = [
    line("par", Array(count).fill(par), par * holes.length),
    line("strokes", holes.map(opening ? opener : marked), numeral(view.strokes)),
    line("result", results, named(toParText(view.to_par), view.to_par)),
  ];
  const card = paper(count, lines, view.hole_finished || count === 1 ? null : view.hole - 1);
  card.classList.toggle("opens", Boolean(opening));
  return card;
}

/**
 * A round's card in a sheet, with a line for each player.
 * @param {Scorecard} block
 */
export function scorecardBlock({ par, total_par: total, lines }) {
  const pars = Array(ROUND_HOLES).fill(par);
  const players = lines.map(({ name, holes, total, to_par: toPar }) => ({
    kind: "strokes",
    name,
    cells: holes.map(markedScore),
    total: [total, el("small", {}, toPar)],
  }));
  const parLine = { kind: "par", name: say("scorecard.par"), cells: pars, total };
  return paper(ROUND_HOLES, [parLine, ...players], null);
}

/**
 * A hole's strokes inside its circles or squares.
 * @param {{strokes: number, mark: string}} hole
 */
export function marked({ strokes, mark }) {
  return el("span", { class: `mark ${mark}` }, numeral(strokes));
}

/** @param {Marked} score */
export function markedScore({ text, mark = "none", faint }) {
  return el("span", { class: `mark ${mark}${faint ? " faint" : ""}` }, text);
}

/**
 * @param {number} count how many holes
 * @param {Line[]} lines
 * @param {number | null} now the hole being played, from 0
 */
function paper(count, lines, now) {
  const holes = [...Array(count).keys()];
  /** @type {(name: string, scope: string) => Element} */
  const heading = (name, scope) => el("th", { scope }, el("bdi", {}, name));
  const head = el(
    "tr",
    { "data-name": say("scorecard.hole") },
    heading(say("scorecard.hole"), "col"),
    holes.map((hole) => el("th", { scope: "col" }, hole + 1)),
    count > 1 && heading(say("scorecard.total"), "col"),
  );
  const body = lines.map(({ kind, name, cells, total }) =>
    el(
      "tr",
      { class: kind, "data-name": name },
      heading(name, "row"),
      holes.map((hole) => el("td", { class: hole === now && "now" }, cells[hole])),
      count > 1 && el("td", { class: "total" }, total),
    ),
  );
  const label = { "aria-label": say("scorecard.title") };
  const table = el("table", label, el("thead", {}, head), el("tbody", {}, body));
  return el("div", { class: `scorecard holes-${count}` }, table);
}

/**
 * A narrow card has room only for the score against par; the name is still spoken.
 * @param {string} name
 * @param {number} toPar
 */
function named(name, toPar) {
  return [
    el("span", { class: "long" }, name),
    el("span", { class: "short", "aria-hidden": true }, signed(toPar)),
  ];
}
