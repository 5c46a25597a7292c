// The ways into a game. One game is in hand at a time, because the server follows one.

import { Game } from "./game.js";
import { go, onArrival } from "./navigation.js";
import { notify } from "./notices.js";
import { dailyResult } from "./results.js";
import { ask, bytesOf, server, withRetry } from "./server.js";
import { briefOf, saveGame, savedGame, savedGames, setGameAside, tidyShelf } from "./shelf.js";
import { onChangeElsewhere } from "./storage.js";

let inHand = null;
let opening = new AbortController();

/** The saved game with this id, or null. */
export function takeUp(id) {
  if (inHand?.id === id) return inHand;
  const saved = savedGame(id);
  return saved && hold(new Game(saved));
}

/** Begins a game and goes to it. The latest request wins. Rejects with the server's `Refusal`. */
export async function begin(request, { rival, replace } = {}) {
  opening.abort();
  const { signal } = (opening = new AbortController());
  notePress();
  const { events, view, aids } = await withRetry(() => ask(request), signal);
  if (signal.aborted) return inHand?.resend();
  const saved = { id: events[0].id, events, pending: [], brief: briefOf(view), rival };
  saveGame(saved);
  tidyShelf();
  hold(new Game(saved, view, aids));
  go(`/game/${saved.id}`, { replace });
}

/** A date's daily is one game in this browser, however it is reached. */
export async function beginDaily(day, options, request = { type: "new-daily", day }) {
  const result = dailyResult(day);
  const isBegun = ({ brief }) => brief.daily === day && !brief.practice;
  const saved = result ? savedGame(result.outcome.id) : savedGames().find(isBegun);
  if (saved) return goOnWith(saved, options);
  return begin(result ? { type: "reopen", result } : request, options);
}

/** Plays a friend's cards, to set the two results side by side afterwards. */
export async function beginShared(text, options) {
  notePress();
  const { code, view } = await openShared(bytesOf(text));
  const [request, rivalry] = [
    { type: "same-as", code },
    { ...options, rival: code },
  ];
  if (view.daily) return beginDaily(view.daily, rivalry, request);
  const saved = savedGames().find(({ rival, brief }) => rival === code && !brief.finished);
  return saved ? goOnWith(saved, rivalry) : begin(request, rivalry);
}

/** The code, view and scorecard of the game in a replay file or a message. */
export function openShared(content, signal) {
  return withRetry(() => ask({ type: "open" }, content), signal);
}

export function tellRefusal(refusal) {
  notify(refusal.message);
}

/** While the engine loads, its notice then says that the press is kept. */
function notePress() {
  if (!server.greeting) server.dispatchEvent(new Event("kept"));
}

function goOnWith(saved, { rival, replace } = {}) {
  if (rival) saveGame({ ...saved, rival });
  go(`/game/${saved.id}`, { replace });
}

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

server.addEventListener("online", () => inHand?.resend());
onArrival(() => opening.abort());
document.addEventListener("visibilitychange", () => document.hidden || inHand?.lead());
onChangeElsewhere((name) => name === `game.${inHand?.id}` && inHand.refresh());
