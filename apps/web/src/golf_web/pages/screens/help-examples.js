// @ts-check
// The small drawings in Help: the two piles, a run, and the scorecard's marks.

import { el, icon, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { marked } from "../table/scorecard.js";

const RUN = ["8S", "9D", "8C"];
/** @type {[result: string, strokes: number, mark: string][]} */
const MARKS_AT_PAR_5 = [
  ["hole-in-one", -2, "filled-double-circle"],
  ["eagle", 3, "double-circle"],
  ["birdie", 4, "circle"],
  ["par", 5, "none"],
  ["bogey", 6, "square"],
  ["double-bogey", 7, "double-square"],
];

export function pilesExample() {
  /** @type {(name: string, ...drawing: Element[]) => Element} */
  const pile = (name, ...drawing) =>
    el(
      "div",
      { class: "pile" },
      el("div", { "aria-hidden": true }, drawing),
      el("p", {}, el("b", {}, say(`table.${name}`)), say(`help.piles.${name}`)),
    );
  return el(
    "div",
    { class: "example piles" },
    pile("stock", card("back"), el("span", { class: "count" }, 16)),
    pile("waste", card("7H")),
  );
}

export function runExample() {
  const cards = [card("7H"), RUN.map((name) => [icon("forward"), card(name)])];
  return [
    el("p", {}, say("help.run.about")),
    el(
      "figure",
      { class: "example" },
      el("div", { class: "sequence" }, cards),
      el("figcaption", {}, say("help.run.example")),
    ),
  ];
}

export function marksExample() {
  const marks = MARKS_AT_PAR_5.map(([result, strokes, mark]) =>
    el("p", {}, marked({ strokes, mark }), say(`result.${result}`)),
  );
  return [
    el("p", {}, say("help.marks.about")),
    el(
      "figure",
      { class: "example" },
      el("figcaption", {}, say("help.marks.example")),
      el("div", { class: "scored" }, marks),
    ),
  ];
}

/** @param {string} name */
function card(name) {
  return picture(`card-${name}`, "small-card");
}
