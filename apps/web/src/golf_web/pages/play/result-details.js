// @ts-check
// What lies one tap behind the result: the caddie in words, other finishes, and things to keep.

import { el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { caddieAtWork, spoken } from "./caddie-questions.js";
import { row } from "./controls.js";
import { go } from "./navigation.js";
import { savePage, saveReplay } from "./saving.js";
import { openSheet } from "./sheet.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./result-sheet.js").Facts} Facts
 * @typedef {(game: Game, facts: Facts) => void} Opener
 */

/** @type {{id: string, step: number, reopen: Opener} | null} */
let leftFrom = null;

/**
 * Goes to another screen from a sheet above the result, which is to be there on coming back.
 * @param {string} screen
 * @param {Game} game
 * @param {Opener} reopen
 */
export function leaveFor(screen, { id, step }, reopen) {
  leftFrom = { id, step, reopen };
  go(screen);
}

/** @param {Game} game */
export function detailsToReturnTo({ id, step }) {
  const left = leftFrom;
  leftFrom = null;
  return left && left.id === id && left.step === step ? left.reopen : null;
}

/** @type {Opener} */
export function openDetails(game, facts) {
  const { best, first, code } = facts.report;
  const view = /** @type {any} */ (game.view);
  /** @param {string} screen */
  const leadingTo = (screen) => ({ onclick: () => leaveFor(screen, game, openDetails) });
  const judged = el("div", { class: "caddie-words" });
  const sheet = openSheet(
    "details",
    say("more.title"),
    el("h3", {}, say("caddie.name")),
    judged,
    view.daily && view.cards_left > 0 && el("p", { class: "muted" }, say("help.scoring.daily")),
    best && row("review", say("more.review-best"), best.text, leadingTo(`/replay/${best.code}`)),
    first &&
      row("review", say("more.review-first"), first.text, leadingTo(`/replay/${first.code}`)),
    !view.practice &&
      row("trophy", say("leaderboard.title"), null, leadingTo(`/leaderboard/${code}`)),
    el(
      "div",
      { class: "pair" },
      row("save", say("action.save-replay"), null, { onclick: () => saveReplay(game) }),
      row("page", say("action.save-page"), null, { onclick: () => savePage(game, facts.signal) }),
    ),
  );
  const atWork = caddieAtWork(sheet.signal);
  const show = () => fill(judged, facts.caddie ? inWords(facts.caddie) : atWork);
  show();
  facts.addEventListener("change", show, { signal: sheet.signal });
}

/** @param {import("./reports.js").Summary | Error} caddie */
function inWords(caddie) {
  if (caddie instanceof Error) return el("p", { class: "muted" }, caddie.message);
  const sentences = [caddie.note, ...caddie.figures.map(({ sentence }) => sentence)];
  return [
    sentences.map((sentence) => el("p", {}, spoken(sentence))),
    el("p", { class: "muted" }, say("caddie.about")),
  ];
}
