// @ts-check
// A game as a file: its replay, or its review as a web page that needs no server.

import { say } from "../common/words.js";
import { download } from "./files.js";
import { setStandingNotice } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { withRetry } from "./server.js";

/** @typedef {import("./game.js").Game} Game */

let isMakingPage = false;

/** @param {Game} game */
export function saveReplay(game) {
  const name = `${nameOf(game)}.golf`;
  game.ask({ type: "save" }).then((text) => download(name, text), tellRefusal);
}

/**
 * Where the caddie cannot be had, as with no network, the page has hindsight alone.
 * @param {Game} game
 * @param {AbortSignal} signal aborts once another game may be in hand
 */
export function savePage(game, signal) {
  if (isMakingPage) return;
  const name = `${nameOf(game)}.html`;
  /** @param {boolean} caddie */
  const asking = (caddie) => withRetry(() => game.ask({ type: "review-page", caddie }), signal);
  /** @param {boolean} making */
  const tell = (making) =>
    setStandingNotice("page", (isMakingPage = making) && say("web.making-page"));
  tell(true);
  signal.addEventListener("abort", () => tell(false));
  asking(true)
    .catch(() => asking(false))
    .then((page) => download(name, page), tellRefusal)
    .finally(() => tell(false));
}

/** @param {{view: any}} game */
function nameOf({ view: { daily, round, deal } }) {
  if (daily) return `golf-daily-${daily}`;
  return round ? `golf-round-${round}` : `golf-deal-${deal ?? "custom"}`;
}
