// A golf scorecard: circles round the holes under par, and squares round those over.

import { el } from "./dom.js";
import { numeral, resultName, say, signed, toParText } from "./words.js";

/** With `onOpen(hole)`, each finished hole's strokes are a button. Holes count from 1. */
export function scorecard(view, onOpen) {
  const holes = Array.from({ length: view.hole_count }, (_, index) => view.scorecard[index]);
  const played = view.scorecard.length > 0;
  const now = view.hole_finished || view.hole_count === 1 ? null : view.hole - 1;
  const heading = (key, scope) => el("th", { scope }, el("span", {}, say(`scorecard.${key}`)));
  const row = (key, cell, total) =>
    el(
      "tr",
      { class: key, "data-name": say(`scorecard.${key}`) },
      heading(key, "row"),
      holes.map((hole, index) => el("td", { class: index === now && "now" }, cell(hole, index))),
      view.hole_count > 1 && el("td", { class: "total" }, total),
    );
  const opener = (hole, number) => {
    const label = say("scorecard.open", { number, result: resultName(hole) });
    const onclick = () => onOpen(number);
    return el("button", { type: "button", "aria-label": label, onclick }, marked(hole));
  };
  const strokes = (hole, index) => hole && (onOpen ? opener(hole, index + 1) : marked(hole));
  const numbers = holes.map((_, index) => el("th", { scope: "col" }, index + 1));

  return el(
    "div",
    { class: `scorecard holes-${view.hole_count}${onOpen ? " opens" : ""}` },
    el(
      "table",
      { "aria-label": say("scorecard.title") },
      el(
        "thead",
        {},
        el(
          "tr",
          { "data-name": say("scorecard.hole") },
          heading("hole", "col"),
          numbers,
          view.hole_count > 1 && heading("total", "col"),
        ),
      ),
      el(
        "tbody",
        {},
        row("par", () => view.par, view.par * view.hole_count),
        row("strokes", strokes, played && numeral(view.strokes)),
        row(
          "result",
          (hole) => hole && named(resultName(hole), hole),
          played && named(toParText(view.to_par), view),
        ),
      ),
    ),
  );
}

/** A hole's strokes inside its circles or squares. */
export function marked(hole) {
  return el("span", { class: `mark ${hole.mark}` }, numeral(hole.strokes));
}

/** A narrow card has room only for the score against par; the name is still spoken. */
function named(name, { to_par: toPar }) {
  return [
    el("span", { class: "long" }, name),
    el("span", { class: "short", "aria-hidden": true }, signed(toPar)),
  ];
}
