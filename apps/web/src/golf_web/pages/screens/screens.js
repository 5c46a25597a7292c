// @ts-check
// Which screen an address asks for.

import { notify } from "../blocks/notices.js";
import { el, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { currentAddress } from "../compat/addresses.js";
import { ask, gameInHand, rememberLink, tellRefusal } from "../play/player.js";
import { hold, poseIn, puzzleAt } from "../range/places.js";
import { puzzleScreen } from "../range/puzzle-screen.js";
import { sharedReplayScreen } from "../review/replay-screen.js";
import { reviewScreen } from "../review/review-screen.js";
import { tableScreen } from "../table/table-screen.js";
import { readAddress } from "./addresses.js";
import { isDate } from "./dates.js";
import { invite } from "./invitation.js";
import { go } from "./navigation.js";
import { leaveReplay, wayToReplay } from "./replays.js";
import { restoreSheets } from "./sheets.js";
import { startScreen } from "./start-screen.js";

/** @import { Opening } from "../transport/types.js" */

const INSTEAD = { replace: true };
// The sheets wait until it has led to the screen that they lie over.
const WAITING = "waiting";

/**
 * @param {Location} address
 * @param {AbortSignal} signal aborts when the screen is left
 * @returns {HTMLElement}
 */
export function screenAt({ search, hash }, signal) {
  const opening = openingIn(new URLSearchParams(search));
  if (opening) return waitingFor(ask(opening, { signal }).then(({ id }) => `/game/${id}`));
  const { screen } = readAddress(hash);
  const [, place, id = "", ...rest] = screen.startsWith("/") ? screen.split("/") : [];
  const moved = currentAddress(place, id);
  if (moved) return waitingFor(Promise.resolve(moved));
  /** @type {(way: Promise<string> | null, draw: () => HTMLElement) => HTMLElement} */
  const after = (way, draw) => (way ? waitingFor(way) : draw());
  if (place === "replay")
    return after(wayToReplay({ code: id }, rest[0], signal), () => sharedReplayScreen(signal, id));
  if (rest[0] !== "review") leaveReplay();
  if (place === "puzzle") {
    const puzzle = puzzleAt(screen);
    if (puzzle) return puzzleScreen(signal, puzzle);
    const sheets = hash.slice(`#${screen}`.length);
    return waitingFor(ask(poseIn([id, ...rest]), { signal }).then((found) => hold(found) + sheets));
  }
  if (place !== "game") return startScreen(signal);
  const game = gameInHand();
  if (game?.id !== id)
    return waitingFor(
      ask({ type: "take-up", game: id }, { signal }).then(
        () => hash,
        () => (notify(say("web.no-such-game")), ""),
      ),
    );
  if (rest[0] !== "review") return tableScreen(signal, game);
  return after(wayToReplay({ game: id }, rest[1], signal), () => reviewScreen(signal, game));
}

/**
 * Opens what the address has lying over the screen that has been drawn for it.
 * @param {Location} address
 * @param {Element} drawn
 */
export function sheetsAt({ hash }, drawn) {
  if (drawn.classList.contains(WAITING)) return;
  if (hash.startsWith("#g/")) invite(hash.slice("#g/".length));
  else restoreSheets(readAddress(hash).sheets);
}

/**
 * A query can name a date's daily, cards to play, a friend's game, or a position in one to try.
 * @param {URLSearchParams} query
 * @returns {Opening | undefined}
 */
function openingIn(query) {
  const { daily, play, code, hole = "0", moves } = Object.fromEntries(query);
  if (daily != null)
    return isDate(daily) ? { type: "new-daily", day: daily } : refuse("web.bad-link.date");
  if (play) return { type: "same-as", code: play, again: true };
  if (!code) return;
  if (!moves) return (rememberLink(code), { type: "same-as", code });
  if (![hole, moves].every((count) => /^\d{1,9}$/.test(count))) return refuse("web.bad-link.place");
  return { type: "try-from", code, hole: Number(hole), moves: Number(moves) };
}

/**
 * @param {string} key
 * @returns {undefined}
 */
function refuse(key) {
  notify(say(key));
  queueMicrotask(() => go("", INSTEAD));
}

/** @param {Promise<string>} way it gives the screen to go on to */
function waitingFor(way) {
  way.then(
    (screen) => go(screen, INSTEAD),
    (refusal) => [tellRefusal(refusal), go("", INSTEAD)],
  );
  const title = el("h1", { tabindex: -1 }, say("game.title"));
  return el("main", { class: `screen ${WAITING}` }, picture("logo", "logo"), title);
}
