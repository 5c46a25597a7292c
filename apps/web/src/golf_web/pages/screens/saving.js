// @ts-check
// The game in hand as a file: its replay, or its review as a web page that needs no server.

import { download } from "../blocks/files.js";
import { setStandingNotice } from "../blocks/notices.js";
import { say } from "../common/words.js";
import { ask, gameInHand, tellRefusal } from "../play/player.js";

let isMakingPage = false;

export function saveReplay() {
  const name = `${nameOfGame()}.golf`;
  ask({ type: "save" }).then((text) => download(name, text), tellRefusal);
}

/** Where the caddie cannot be had, as with no network, the page has hindsight alone. */
export function savePage() {
  if (isMakingPage) return;
  const name = `${nameOfGame()}.html`;
  /** @param {boolean} making */
  const tell = (making) =>
    setStandingNotice("page", (isMakingPage = making) && say("web.making-page"));
  tell(true);
  ask({ type: "review-page" })
    .catch(() => ask({ type: "review-page", caddie: false }))
    .then((page) => download(name, page), tellRefusal)
    .finally(() => tell(false));
}

function nameOfGame() {
  const { daily, round, deal } = gameInHand()?.view ?? {};
  if (daily) return `golf-daily-${daily}`;
  return round ? `golf-round-${round}` : `golf-deal-${deal ?? "custom"}`;
}
