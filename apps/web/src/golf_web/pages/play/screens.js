// @ts-check
// Which screen an address asks for.

import { el, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { friendsScreen } from "./friends-screen.js";
import { invitationScreen, receiveLink } from "./invitation-screen.js";
import { leaderboardScreen } from "./leaderboard-screen.js";
import { mend, needsMending } from "./mending.js";
import { go } from "./navigation.js";
import { begin, notePress, takeUp, tellRefusal } from "./openings.js";
import { pastGamesScreen } from "./past-games-screen.js";
import { recordsScreen } from "./records-screen.js";
import { sharedReplayScreen } from "./replay-screen.js";
import { reviewScreen } from "./review-screen.js";
import { startScreen } from "./start-screen.js";
import { tableScreen } from "./table-screen.js";

const INSTEAD = { replace: true };

/**
 * Null for a game that this browser does not keep.
 * @param {Location} address
 * @param {AbortSignal} signal aborts when the screen is left
 */
export function screenAt({ search, hash }, signal) {
  const wish = wishIn(new URLSearchParams(search), signal);
  if (wish) {
    notePress();
    return waitingFor(wish.then((wish) => (signal.aborted ? undefined : begin(wish, INSTEAD))));
  }
  if (hash.startsWith("#g/")) return invitationScreen(signal, hash.slice("#g/".length));
  const [, place, id, part] = hash.split("/");
  if (place === "replay") return sharedReplayScreen(signal, id);
  if (place === "leaderboard") return leaderboardScreen(signal, id);
  if (place === "friends") return friendsScreen(signal);
  if (place === "records") return recordsScreen(signal);
  if (place === "games") return pastGamesScreen(signal);
  if (place !== "game") return startScreen(signal);
  if (needsMending(id)) return waitingFor(mend().then(() => signal.aborted || go(hash, INSTEAD)));
  const game = takeUp(id);
  return game && (part === "review" ? reviewScreen : tableScreen)(signal, game);
}

/**
 * A query can name a date's daily, cards to play, a friend's game, or a position in one to try.
 * @param {URLSearchParams} query
 * @param {AbortSignal} signal
 * @returns {Promise<import("./line.js").Ask> | null}
 */
function wishIn(query, signal) {
  const { daily, play, code, hole, moves } = Object.fromEntries(query);
  if (daily) return Promise.resolve({ type: "new-daily", day: daily });
  if (play) return Promise.resolve({ type: "same-as", code: play, again: true });
  if (!code) return null;
  if (!moves) return receiveLink(code, signal).then(({ offer }) => offer.wish);
  return Promise.resolve({ type: "try-from", code, hole: Number(hole), moves: Number(moves) });
}

/** @param {Promise<unknown>} way it ends on another screen */
function waitingFor(way) {
  way.catch((refusal) => [tellRefusal(refusal), go("", INSTEAD)]);
  const title = el("h1", { tabindex: -1 }, say("game.title"));
  return el("main", { class: "screen waiting" }, picture("logo", "logo"), title);
}
