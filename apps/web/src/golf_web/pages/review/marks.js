// @ts-check
// An explanation on the table: both runs numbered on their cards, and the cards at risk tinted.
// The columns' numbers are always there, since the words name them.

import { el, fill } from "../common/dom.js";
import { cardName, language, say } from "../common/words.js";
import { cardBox, layoutOf, place } from "../table/layout.js";

/**
 * @typedef {import("./replay.js").Explanation} Explanation
 * @typedef {{columns: string[][], stock_left: number}} Table
 */

/**
 * Lay its element over a table, at the table's size, with 18 px free above.
 * @param {boolean} [slots] whether that is a player's table
 */
export function createMarks(slots = false, leftHanded = false) {
  const element = el("div", { class: "marks", "aria-hidden": true });
  /** @type {{view: Table, why?: Explanation | null} | undefined} */
  let shown;

  function draw() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!shown || !width || !height) return;
    const [{ view, why }, layout] = [shown, layoutOf(width, height, slots, leftHanded)];
    const numbers = view.columns.map((_, column) =>
      placed(el("div", { class: "column-number" }, column + 1), cardBox(layout, column, 0)),
    );
    const cards = view.columns.flatMap((cards, column) =>
      cards.map((card, row) => {
        const box = cardBox(layout, column, row);
        const h = row + 1 < cards.length ? cardBox(layout, column, row + 1).y - box.y : box.h;
        return why && placed(onCard(why, card), { ...box, h });
      }),
    );
    fill(element, numbers, cards, why && placed(onStock(why, view), layout.stock));
  }

  /**
   * @param {Table} view where both runs start
   * @param {Explanation | null} [why]
   */
  function show(view, why) {
    if (shown && shown.why === why && !why) return;
    if (shown?.view === view && shown.why === why) return;
    shown = { view, why };
    draw();
  }

  new ResizeObserver(draw).observe(element);
  return { element, show };
}

/**
 * The words of an explanation, and the key to its marks. A screen reader hears both runs.
 * @param {Explanation} why
 */
export function explanationNote(why) {
  /** @type {(name: string, sample: Element, run?: string[]) => Element} */
  const key = (name, sample, run) =>
    el(
      "span",
      {},
      sample,
      say(name),
      run && el("span", { class: "visually-hidden" }, `: ${spokenRun(run)}. `),
    );
  return [
    el("p", { class: "aside" }, why.says[language()]),
    el(
      "p",
      { class: "marks-key" },
      key("study.played", badge("played", 1), why.played),
      key("caddie.name", badge("better", 1), why.better),
      key("study.at-risk", el("i", { class: "at-risk named" })),
    ),
  ];
}

/** @param {string[]} run */
function spokenRun(run) {
  return run.map(cardName).join(", ") || say("study.run.draw");
}

/**
 * @param {Explanation} why
 * @param {string} card
 */
function onCard({ played, better, at_risk, named }, card) {
  const tint = at_risk.includes(card) ? (named.includes(card) ? " at-risk named" : " at-risk") : "";
  const badges = badgesFor(played.indexOf(card) + 1, better.indexOf(card) + 1);
  return el("div", { class: `card-mark${tint}`, "data-of": card }, badges);
}

/**
 * A draw ends the turn, unless the hole is over.
 * @param {Explanation} why
 * @param {Table} view
 */
function onStock({ played, better }, { columns, stock_left }) {
  const draw = (/** @type {string[]} */ run) =>
    stock_left > 0 && run.length < columns.flat().length ? run.length + 1 : 0;
  const badges = badgesFor(draw(played), draw(better));
  return el("div", { class: "card-mark", "data-of": "stock" }, badges);
}

/**
 * Each is a place in a run, or 0.
 * @param {number} played
 * @param {number} better
 */
function badgesFor(played, better) {
  const badges = [played > 0 && badge("played", played), better > 0 && badge("better", better)];
  return el("div", { class: played && better ? "pair" : null }, badges);
}

/**
 * @param {string} run
 * @param {number} number
 */
function badge(run, number) {
  return el("b", { class: `run-number ${run}`, "aria-hidden": true }, number);
}

/**
 * @param {HTMLElement} element
 * @param {{x: number, y: number, w: number, h: number}} box
 */
function placed(element, box) {
  place(element, box);
  return element;
}
