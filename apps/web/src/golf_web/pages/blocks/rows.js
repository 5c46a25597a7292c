// @ts-check
// A list. Rows with scores are written on paper, and any others are wide buttons.

import { el, icon, iconButton } from "../common/dom.js";
import { markedScore } from "../table/scorecard.js";
import { doing } from "./actions.js";

/** @import { Marked, Row, Rows } from "../transport/types.js" */

/** @param {Rows} block */
export function rows({ rows, headings = [] }) {
  const isPaper = rows.some(({ score, place, cells }) => score || place || cells?.length);
  const hasPlaces = rows.some(({ place }) => place);
  const hasCells = rows.some(({ cells }) => cells?.length);
  const list = el(
    "ul",
    {},
    rows.map((row) => listed(row, headings, hasPlaces)),
  );
  return el(
    "div",
    { class: `rows ${isPaper ? "paper" : "plain"}${hasCells ? " with-cells" : ""}` },
    headings.length > 0 && head(headings),
    list,
  );
}

/**
 * A screen reader has each heading beside its cell instead.
 * @param {string[]} headings
 */
function head(headings) {
  const cells = headings.slice(0, -1).map((heading) => el("span", {}, el("small", {}, heading)));
  return el(
    "div",
    { class: "headings", "aria-hidden": true },
    el("span", { class: "cells" }, cells),
    el("span", { class: "score" }, el("small", {}, headings.at(-1))),
  );
}

/**
 * @param {Row} row
 * @param {string[]} headings
 * @param {boolean} hasPlaces
 */
function listed(row, headings, hasPlaces) {
  const { title, detail, place, cells = [], score, tone, does, actions = [] } = row;
  /** @type {(marked: Marked, heading: string | undefined) => unknown} */
  const under = (marked, heading) => [
    heading && el("span", { class: "visually-hidden" }, ` ${heading} `),
    markedScore(marked),
  ];
  const parts = [
    hasPlaces && el("span", { class: `place${place === "1" ? " first" : ""}` }, place),
    row.icon ? icon(row.icon) : null,
    el(
      "span",
      { class: "words" },
      el("b", {}, el("bdi", {}, title)),
      detail ? el("small", {}, detail) : null,
    ),
    cells.length > 0 &&
      el(
        "span",
        { class: "cells" },
        cells.map((cell, index) => el("span", {}, under(cell, headings[index]))),
      ),
  ];
  // The scores stand in one column at the edge, however many buttons each row has before its own.
  const end = score && el("span", { class: "score" }, under(score, headings.at(-1)));
  const icons = actions.map(({ icon, label, does }) =>
    iconButton(icon || "forward", label, doing(does)),
  );
  const content = [parts, icons.length === 0 && end];
  return el(
    "li",
    { class: tone },
    does
      ? el("button", { type: "button", class: "row", ...doing(does) }, content)
      : el("div", { class: "row" }, content),
    icons.length > 0 && [icons.reverse(), end],
  );
}
