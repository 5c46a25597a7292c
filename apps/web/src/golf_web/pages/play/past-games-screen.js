// @ts-check
// Every game with a finished hole, the latest first. Each opens on its result.

import { button, el, fill } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { screenHead, scrollingBack } from "./controls.js";
import { live } from "./live.js";
import { reopen, tellRefusal } from "./openings.js";
import { askShelf } from "./shelf-questions.js";

const PAGE = 30;
let skip = 0; // kept, so that coming back from a game finds the same page

/** @param {AbortSignal} signal */
export function pastGamesScreen(signal) {
  const panel = el("section", { class: "panel box", hidden: true });
  const body = el("div", { class: "boxes single" }, panel);
  const restore = scrollingBack("games", body);

  async function show() {
    const request = { type: "past-games", skip, limit: PAGE, live: live.on };
    const { games, count } = await askShelf(request, { signal });
    const turner = (/** @type {string} */ key, /** @type {number} */ by) =>
      button(say(key), { onclick: () => turn(by) });
    fill(
      panel,
      skip > 0 && turner("records.newer", -PAGE),
      count > 0
        ? el("ol", { class: "standings paper" }, games.map(pastGame))
        : el("p", { class: "muted" }, say("records.empty")),
      skip + PAGE < count && turner("records.older", PAGE),
    ).hidden = false;
  }

  /** @param {number} by */
  function turn(by) {
    skip = Math.max(0, skip + by);
    show().then(() => body.scrollTo(0, 0), tellRefusal);
  }

  show().then(restore, tellRefusal);
  return el("main", { class: "screen listing" }, screenHead(say("records.past-games")), body);
}

/** @param {import("./reports.js").PastGame} game */
function pastGame({ id, title, detail, strokes, mark, opens }) {
  return el(
    "li",
    {},
    el(
      "button",
      { type: "button", disabled: !opens, onclick: () => reopen(id) },
      el("span", { class: "words" }, el("b", {}, title), el("small", {}, detail)),
      el("span", { "aria-hidden": true }, marked({ strokes, mark })),
    ),
  );
}
