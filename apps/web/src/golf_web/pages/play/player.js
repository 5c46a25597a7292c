// @ts-check
// The page's door to `golf_play`'s Player, wherever that runs. One game is in hand at a time,
// because a Player follows one.

import { notify } from "../blocks/notices.js";
import { say } from "../common/words.js";
import { addressOf } from "../review/places.js";
import { appendFacts, factsAreKept } from "../store/journal.js";
import { isNote, leaveLink, takeNotes } from "../store/left-notes.js";
import { bringToHand, isJudged, loadLog, openLogs, saveLog } from "../store/logs.js";
import { isOldEntry, migrate } from "../store/migration.js";
import { onChangeElsewhere } from "../store/storage.js";
import { Game } from "../table/game.js";
import { fallBehind, followConnection, isOutOfReach, ready } from "../transport/connection.js";
import { startPlaying } from "../transport/hosting.js";
import { Refusal, send, server } from "../transport/server.js";
import { logFor } from "./openings.js";
import { lastStartPage as startPageSoFar, rememberStartPage, strokesSheet } from "./stand-ins.js";

/**
 * @typedef {import("../transport/types.js").Command} Command
 * @typedef {import("../store/logs.js").Log} Log
 * @typedef {import("../transport/server.js").Options & {quiet?: boolean}} Options a `quiet` request
 *   waits for the engine without saying so
 */

/**
 * @template Answer
 * @typedef {Answer extends {brief: unknown} | {kept: unknown} ? Game : Answer} Held
 */

// A look goes before the games, whose first goes it may cost.
const CHORES = [migrate, takeNotes, judgeLeftLogs];
const OPENING = /^(new-|same-as|typed-deal|begin|take-up|try-from)/;
// A request that has outlived this many connections may be what ends them.
const MOST_TRIES = 3;
// An import in another tab is heard of many times over.
const LULL = 100;

const journal = new EventTarget();
/** @type {Game | null} */
let inHand = null;
/** @type {Promise<Game | null>} */
let dealing = Promise.resolve(null);
/** @type {Game | null} one that was left, while the engine judges it */
let beingJudged = null;
let telling = 0;

export const lastStartPage = startPageSoFar;

export function startPlayer() {
  // A first visit makes the database while its invitation is being read.
  openLogs();
  followConnection();
  for (const type of ["offline", "resume"]) server.addEventListener(type, () => inHand?.resend());
  server.addEventListener("online", () => {
    fallBehind(...CHORES);
    inHand?.resend();
    ready();
  });
  onChangeElsewhere(hearOtherTab);
  // A tab that slept has heard nothing.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) return;
    fallBehind(...CHORES);
    const game = inHand;
    game?.refresh(await loadLog(game.id));
    tellOfJournal();
  });
  startPlaying();
}

/**
 * Has a command obeyed, waiting for the engine or the server if it must. An answer that is a game
 * is stored, and in hand. Rejects with a `Refusal`.
 * @template {Command} Asked
 * @param {Asked} command
 * @param {Options} [options]
 * @returns {Promise<Held<import("../transport/types.js").Answers[Asked["type"]]>>}
 */
export async function ask(command, options = {}) {
  // One at a time, so that a double tap on the daily deals it once.
  const opened = dealing.then(() => openAtOnce(command, options.signal));
  dealing = opened.catch(() => null);
  const answer = (await opened) ?? (await askPlayer(command, options));
  return options.signal?.aborted ? new Promise(() => {}) : answer;
}

export function gameInHand() {
  return inHand;
}

/**
 * Hears that views may be out of date, since another tab has played or read something.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onJournal(listener, signal) {
  journal.addEventListener("change", listener, { signal });
}

/**
 * The results in a friend's link reach the journal even if the page is closed before the engine
 * has come.
 * @param {string} link
 */
export function rememberLink(link) {
  leaveLink(link);
  fallBehind(takeNotes);
}

/** @param {unknown} refusal */
export function tellRefusal(refusal) {
  notify(refusal instanceof Refusal ? refusal.message : say("web.unanswered"));
}

/**
 * @param {Command} command
 * @param {AbortSignal} [signal]
 */
async function openAtOnce(command, signal) {
  const isKept = command.type === "take-up";
  if (isKept && command.game === inHand?.id) return inHand;
  const log = isKept ? await loadLog(command.game) : isOutOfReach() && (await logFor(command));
  return log && !signal?.aborted ? hold(log) : null;
}

/**
 * @param {Command} command
 * @param {Options} options
 */
async function askPlayer(command, options) {
  const { signal } = options;
  // Too late to stop an opening, the Player may be left with a game that the page never took.
  const takeBack = () => [fallBehind(), inHand?.resend()];
  if (OPENING.test(command.type)) signal?.addEventListener("abort", takeBack);
  try {
    const answer = await answerTo(command, options);
    if (answer?.type === "start-page") rememberStartPage(answer);
    const log = await logIn(answer, command, options);
    return log && !signal?.aborted ? hold(log) : answer;
  } finally {
    signal?.removeEventListener("abort", takeBack);
  }
}

/**
 * @param {import("../transport/line.js").Ask} request
 * @param {Options} options
 */
async function answerTo(request, { quiet = request.type === "show-start", ...options }) {
  const isOfTable = request.type === "show-result" && !request.game;
  if (isOfTable && isOutOfReach() && inHand?.view.hole_finished)
    options.meanwhile?.(strokesSheet(inHand));
  if (request.type === "import-journal") appendFacts([]);
  for (let tries = 1; ; tries++) {
    await turnToAsk(quiet, options.signal);
    try {
      return await onceStored(request, await send(request, options));
    } catch (refusal) {
      if (/** @type {Refusal} */ (refusal).cause !== "offline" || tries === MOST_TRIES)
        throw refusal;
    }
  }
}

/**
 * @param {boolean} quiet
 * @param {AbortSignal} [signal]
 */
async function turnToAsk(quiet, signal) {
  let isHeld = false;
  /** @param {boolean} held */
  function setHeld(held) {
    if (held === isHeld) return;
    isHeld = held;
    server.held += held ? 1 : -1;
    server.dispatchEvent(new Event("held"));
  }
  setHeld(!quiet && !server.greeting && !signal?.aborted);
  signal?.addEventListener("abort", () => setHeld(false));
  await ready();
  await inHand?.handedOver();
  setHeld(false);
}

/**
 * Nothing is said to be kept unless it is.
 * @param {import("../transport/line.js").Ask} request
 * @param {any} answer
 */
async function onceStored({ type }, answer) {
  if (await factsAreKept()) return answer;
  if (type === "import-journal") throw new Refusal("no_room", say("web.storage.no-room"));
  return type === "read" && answer.notice
    ? { ...answer, notice: say("web.storage.no-room") }
    : answer;
}

/**
 * @param {any} answer
 * @param {Command} command
 * @param {Options} options
 * @returns {Promise<Log | null>}
 */
async function logIn(answer, command, options) {
  if (answer?.kept) {
    const rebuilding = { type: "rebuild", game: answer.kept };
    return (
      (await loadLog(answer.kept)) ?? logIn(await answerTo(rebuilding, options), command, options)
    );
  }
  if (!answer?.brief) return null;
  const { events, brief, stakes } = answer;
  /** @type {Log} */
  const log = { id: brief.id, events, pending: [], brief, stakes };
  if (command.type === "try-from") {
    const { code, hole, moves } = command;
    log.review = `/replay/${code}/${addressOf({ hole, step: moves, lens: "caddie" })}`;
    log.practised = command;
  }
  return log;
}

/** @param {Log} log */
function hold(log) {
  if (inHand?.id === log.id) {
    inHand.refresh(log);
    inHand.resend();
    return inHand;
  }
  if (inHand && !inHand.settled) fallBehind(judgeLeftLogs);
  inHand?.close();
  if (beingJudged?.id === log.id) beingJudged.close();
  if (!log.stamp) saveLog(log);
  bringToHand(log);
  const game = new Game(log);
  game.addEventListener("damaged", () => inHand === game && (inHand = null));
  return (inHand = game);
}

/**
 * Games that were played out of the engine's reach, and left, still have their finishes to note.
 * @param {AbortSignal} signal
 */
async function judgeLeftLogs(signal) {
  for (const log of (await openLogs()).reverse()) {
    if (isJudged(log) || log.id === inHand?.id || signal.aborted) continue;
    inHand?.resend();
    const game = (beingJudged = new Game(log, async () => {}));
    signal.addEventListener("abort", () => game.close());
    await game.judged();
    game.close();
  }
}

/** @param {string} name an entry's in localStorage */
function hearOtherTab(name) {
  if (isOldEntry(name)) fallBehind(migrate);
  else if (isNote(name)) fallBehind(takeNotes);
  else if (name === "journal" || name.startsWith("log.")) fallBehind();
  else return;
  // The next finish here must know of a look that was taken there.
  if ((name === "journal" || isNote(name)) && server.greeting) ready();
  if (name === `log.${inHand?.id}`) inHand?.refresh();
  tellOfJournal();
}

function tellOfJournal() {
  clearTimeout(telling);
  telling = setTimeout(() => document.hidden || journal.dispatchEvent(new Event("change")), LULL);
}
