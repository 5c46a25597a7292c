// @ts-check
// The two views that cannot wait for the engine: the start page, and a hole's strokes. Each gives
// way to `golf_play`'s own as soon as that comes.

import {
  courseName,
  language,
  numeral,
  resultName,
  say,
  signed,
  toParText,
} from "../common/words.js";
import { courseShown, live } from "../live/live.js";
import { today } from "../screens/dates.js";
import { isJudged, recentLogs } from "../store/logs.js";
import { read, write } from "../store/storage.js";
import { Foresight } from "../table/foresight.js";

/**
 * @typedef {import("../transport/types.js").StartPage} StartPage
 * @typedef {import("../transport/types.js").View} View
 * @typedef {import("../transport/types.js").Action} Action
 */

/** @param {StartPage} page */
export function rememberStartPage(page) {
  const stamp = recentLogs()[0]?.stamp ?? 0;
  write("start-page", { page, stamp, language: language() }, { quiet: true });
}

/**
 * As much of the last answer as still holds, with the games that have been played since.
 * @returns {StartPage}
 */
export function lastStartPage() {
  /** @type {{page: StartPage, stamp: number, language: string} | null} */
  const last = read("start-page", ({ page }) => page?.today && Array.isArray(page.continuations));
  const kept = last?.language === language() ? last : null;
  const current = kept?.page.today.day === today() ? kept : null;
  const games = recentLogs()
    .filter((log) => !isJudged(log) || (log.stamp ?? 0) > (current?.stamp ?? 0))
    .map((log) => ({ id: log.id, view: Foresight.of(log).view }))
    .filter(({ view }) => !view.practice);
  const daily = games.find(({ view }) => view.daily === today());
  const open = games.filter(
    ({ view }, place) =>
      !view.finished &&
      view.daily !== today() &&
      (place === 0 || view.hole > 1 || view.can_undo || view.can_redo),
  );
  const others = (kept?.page.continuations ?? []).filter(
    ({ id, mode }) => (current || mode !== "daily") && !games.some((game) => game.id === id),
  );
  const all = [...open.map(continuation), ...others];
  const day = current?.page.today ?? unplayedDaily();
  return {
    ...current?.page,
    type: "start-page",
    today: daily && !day.score ? { ...day, ...standingOf(daily) } : day,
    continuations: all.map((game) => (live.on ? { ...game, number: "" } : game)),
    newcomer: (last?.page.newcomer ?? true) && !games.some(({ view }) => view.scorecard.length),
    has_friends: last?.page.has_friends ?? false,
  };
}

/**
 * @param {import("../table/game.js").Game} game whose hole is finished
 * @returns {import("../transport/types.js").Sheet}
 */
export function strokesSheet({ view, stakes }) {
  const hole = view.scorecard[view.scorecard.length - 1];
  const endsRound = view.finished && view.hole_count > 1;
  const { strokes, to_par: toPar } = endsRound ? view : hole;
  const isNamed = !endsRound && hole.result !== "over";
  const name = isNamed ? resultName(hole) : toParText(toPar);
  const aside = isNamed ? toParText(toPar) : say("score.par", { count: strokes - toPar });
  const line = {
    name: say("scorecard.strokes"),
    holes: view.scorecard.map(marked),
    total: numeral(view.strokes),
    to_par: signed(view.to_par),
  };
  /** @type {import("../transport/types.js").Scorecard} */
  const card = {
    type: "scorecard",
    par: view.par,
    total_par: view.strokes - view.to_par,
    lines: [line],
  };
  return {
    type: "sheet",
    name: "result",
    title: dotted(courseShown(view), !view.daily && say(`rule.${view.rule}`)),
    blocks: [
      {
        type: "headline",
        text: name[0].toUpperCase() + name.slice(1),
        about: dotted(say("score.strokes", { count: strokes }), aside),
        score: endsRound ? null : marked(hole),
        proud: toPar < 0,
      },
      ...(view.round ? [card] : []),
      { type: "pending", text: say("engine.rest-follows") },
    ],
    actions: [
      ...nextStep(view, stakes.another),
      { label: say("action.home"), does: { type: "go", to: "home" }, icon: "home" },
    ],
    again: { type: "show-result" },
  };
}

/**
 * @param {View} view
 * @param {import("../transport/types.js").Stakes["another"]} another
 * @returns {Action[]}
 */
function nextStep({ finished, practice, mode }, another) {
  const look = /** @type {const} */ ({ icon: "forward", style: "primary" });
  if (!finished)
    return [
      { label: say("action.next-hole"), does: { type: "press", button: "next-hole" }, ...look },
    ];
  return another && !practice
    ? [{ label: say(`report.next-${mode}`), does: another, ...look }]
    : [];
}

/** @returns {StartPage["today"]} */
function unplayedDaily() {
  const day = today();
  return {
    day,
    text: say("mode.about.daily"),
    streak: 0,
    friends: "",
    does: { type: "new-daily", day },
  };
}

/** @param {{view: View}} game */
function standingOf({ view }) {
  if (!view.finished) return { text: dotted(say("action.continue"), cardsLeft(view)) };
  const text = dotted(say("records.daily-done"), say("score.strokes", { count: view.strokes }));
  return { text, score: marked(view.scorecard[0]) };
}

/**
 * @param {{id: string, view: View}} game
 * @returns {import("../transport/types.js").Continuation}
 */
function continuation({ id, view }) {
  const { mode, rule, daily, round, deal, hole, hole_count: count } = view;
  return {
    id,
    mode,
    title: daily ? courseName(view) : dotted(say(`mode.${mode}`), say(`rule.${rule}`)),
    progress: round ? say("table.hole-of", { number: hole, count }) : cardsLeft(view),
    number: deal && !daily ? courseName(view) : "",
    saves_streak: false,
  };
}

/** @param {View} view */
function cardsLeft(view) {
  return say("start.cards-left", { count: view.cards_left });
}

/** @param {import("../transport/types.js").HoleView} hole */
function marked({ strokes, mark }) {
  return { text: numeral(strokes), mark };
}

/** @param {...(string | false)} parts */
function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}
