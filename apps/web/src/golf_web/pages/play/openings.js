// @ts-check
// The ways into a game. One game is in hand at a time, because the server follows one.

import { addressOf } from "../common/places.js";
import { Game } from "./game.js";
import { mend } from "./mending.js";
import { backOr, go, onArrival } from "./navigation.js";
import { notify } from "./notices.js";
import { ask, server, withRetry } from "./server.js";
import { shelfFor } from "./shelf-questions.js";
import { saveGame, savedGame, savedResult, setGameAside } from "./shelf.js";
import { refreshStartPage } from "./start-page.js";
import { onChangeElsewhere, onChangeHere } from "./storage.js";

/** @type {Game | null} */
let inHand = null;
let opening = new AbortController();

export function lookAfterGames() {
  server.addEventListener("online", () => inHand?.resend());
  onArrival(() => opening.abort());
  document.addEventListener("visibilitychange", () => document.hidden || inHand?.lead());
  onChangeElsewhere((name) => name === `game.${inHand?.id}` && inHand?.refresh());
  for (const onChange of [onChangeHere, onChangeElsewhere])
    onChange((name) => name === `result.${inHand?.id}` && inHand?.refreshResult());
}

/**
 * The saved game with this id, or null.
 * @param {string} id
 */
export function takeUp(id) {
  if (inHand?.id === id) return inHand;
  const saved = savedGame(id);
  return saved && hold(new Game(saved));
}

/**
 * Goes to the game that a wish leads to: a new one, or one that is kept. The latest wish wins.
 * Rejects with a `Refusal`.
 * @param {import("./line.js").Ask} wish
 * @param {{replace?: boolean}} [options]
 */
export async function begin(wish, { replace } = {}) {
  opening.abort();
  const { signal } = (opening = new AbortController());
  notePress();
  await mend();
  const answer = await withRetry(() => ask(wish, shelfFor(wish)), signal);
  if (signal.aborted) return void inHand?.resend();
  if (answer.kept) return go(`/game/${answer.kept}`, { replace });
  const { events, brief, view, aids } = answer;
  const saved = { id: brief.id, events, pending: [], brief, review: reviewOf(wish) };
  saveGame(saved);
  hold(new Game(saved, view, aids));
  go(`/game/${saved.id}`, { replace });
  refreshStartPage().catch(() => {});
}

/**
 * What a button does with a wish.
 * @param {import("./line.js").Ask} wish
 * @param {{replace?: boolean}} [options]
 */
export function play(wish, options) {
  begin(wish, options).catch(tellRefusal);
}

/**
 * A game with a result, whose log may have been let go.
 * @param {string} id
 */
export function reopen(id) {
  if (savedGame(id)) go(`/game/${id}`);
  else play({ type: "reopen", result: savedResult(id) });
}

/** @param {unknown} refusal */
export function tellRefusal(refusal) {
  notify(/** @type {Error} */ (refusal).message);
}

/** While the engine loads, its notice then says that the press is kept. */
export function notePress() {
  if (!server.greeting) server.dispatchEvent(new Event("kept"));
}

/** @param {Game} game */
function hold(game) {
  inHand?.close();
  game.addEventListener("damaged", () => {
    game.close();
    inHand = null;
    setGameAside(game.id);
    go("", { replace: true });
  });
  return (inHand = game);
}

/**
 * A practice game lies on its review in the tab's history. In another tab, it has its own way back.
 * @param {Game} game
 */
export function backToReview({ id }) {
  backOr(savedGame(id)?.review ?? "");
}

/** @param {any} wish */
function reviewOf({ type, code, hole, moves }) {
  if (type === "try-from")
    return `/replay/${code}/${addressOf({ hole, step: moves, lens: "caddie" })}`;
}
