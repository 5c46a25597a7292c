// @ts-check
// The player's result beside a friend's.

import { button, el } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { numeral, say } from "../common/words.js";
import { leaveFor } from "./result-details.js";
import { openSheet } from "./sheet.js";

/** @typedef {import("./reports.js").Score} Score */

/** @type {import("./result-details.js").Opener} */
export function openVersus(game, { report }) {
  const { comparison, score, code } = report;
  if (!comparison) return;
  /** @param {string} screen */
  const leadingTo = (screen) => () => leaveFor(screen, game, openVersus);
  openSheet(
    "side-by-side",
    say("friends.side-by-side"),
    sideBySide(score, comparison),
    comparison.totals && el("p", { class: "totals" }, comparison.totals),
    button(say("friends.their-replay"), {
      kind: "primary",
      icon: "eye",
      autofocus: true,
      onclick: leadingTo(`/replay/${comparison.code}`),
    }),
    button(say("leaderboard.title"), {
      icon: "trophy",
      onclick: leadingTo(`/leaderboard/${code}`),
    }),
  );
}

/**
 * Writes the friend's strokes on a round's scorecard, under the player's.
 * @param {HTMLElement} card
 * @param {import("./reports.js").Comparison} comparison
 */
export function addFriendsLine(card, { name, holes, total }) {
  const own = /** @type {HTMLTableRowElement} */ (card.querySelector("tr.strokes"));
  const cells = Array.from({ length: own.cells.length - 2 }, (_, index) => {
    const [strokes, mark] = holes[index] ?? [];
    return el("td", {}, mark && marked({ strokes, mark }));
  });
  own.parentElement?.append(
    el(
      "tr",
      { class: "strokes theirs", "data-name": name },
      el("th", { scope: "row" }, el("bdi", {}, name)),
      cells,
      el("td", { class: "total" }, holes.length > 0 && numeral(total)),
    ),
  );
}

/**
 * @param {Score} mine
 * @param {import("./reports.js").Comparison} comparison
 */
function sideBySide(mine, { name, score: theirs, verdict }) {
  /** @type {(kind: string, label: string, cell: (score: Score) => unknown) => HTMLElement} */
  const line = (kind, label, cell) =>
    el(
      "tr",
      { class: kind },
      el("th", { scope: "row" }, label),
      [mine, theirs].map((score) => el("td", {}, cell(score) ?? "–")),
    );
  const players = [say("figure.you"), name].map((each) =>
    el("th", { scope: "col" }, el("bdi", {}, each)),
  );
  return el(
    "table",
    { class: "versus" },
    verdict && el("caption", {}, verdict),
    el("thead", {}, el("tr", {}, el("td"), players)),
    el(
      "tbody",
      {},
      line("score", say("scorecard.result"), ({ strokes, headline }) => [
        strokes != null && el("b", {}, numeral(strokes)),
        el("span", {}, headline),
      ]),
      mine.figures.map(({ kind, label }, at) => line(kind, label, (s) => s.figures[at]?.value)),
    ),
  );
}
