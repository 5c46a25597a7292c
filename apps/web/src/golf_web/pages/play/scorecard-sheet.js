// @ts-check
// The scorecard of a round under way. A finished hole's cell opens its review.

import { el } from "../common/dom.js";
import { scorecard } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { go } from "./navigation.js";
import { openSheet } from "./sheet.js";

/** @param {{id: string, view: import("../common/view.js").View}} game */
export function openScorecard({ id, view }) {
  const review = (/** @type {number} */ hole) => go(`/game/${id}/review/${hole}`);
  openSheet(
    "round-card",
    say("scorecard.title"),
    scorecard(view, review),
    view.scorecard.length > 0 && el("p", { class: "muted" }, say("scorecard.choose")),
  );
}
