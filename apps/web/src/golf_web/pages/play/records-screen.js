// @ts-check
// Attendance, the figures for each rule, the handicap, and ways to past games and other devices.

import { el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { caddieAtWork, rateHole, spoken } from "./caddie-questions.js";
import { calendar } from "./calendar.js";
import { box, row, screenHead, scrollingBack } from "./controls.js";
import { go } from "./navigation.js";
import { tellRefusal } from "./openings.js";
import { ruleFigures } from "./records-figures.js";
import { trendLine } from "./records-graphs.js";
import { transfer } from "./records-transfer.js";
import { askShelf } from "./shelf-questions.js";

/** @typedef {import("./reports.js").Progress} Progress */

/** @param {AbortSignal} signal */
export function recordsScreen(signal) {
  const body = el("div", { class: "boxes" });
  const restore = scrollingBack("records", body);
  const [rated, atWork] = [el("div", { class: "stack" }), el("div", { hidden: true })];
  /** @returns {Promise<Progress>} */
  const askForProgress = () => askShelf({ type: "progress" }, { signal });
  const moving = transfer(() => show().catch(tellRefusal), signal);
  const past = row("clock", say("records.past-games"), null, { onclick: () => go("/games") });

  async function show() {
    const progress = await askForProgress();
    const handicap = box("handicap", say("caddie.handicap.title"), rated, atWork);
    fill(rated, aboutHandicap(progress));
    fill(
      body,
      el("div", { class: "column" }, attendance(progress), past, handicap),
      ruleFigures(progress),
      moving,
    );
    restore();
    rate(progress.unrated).catch(({ message }) =>
      fill(atWork, el("p", { class: "muted" }, message)),
    );
  }

  /** @param {string[]} codes */
  async function rate(codes) {
    fill(atWork, caddieAtWork(signal)).hidden = codes.length === 0;
    for (const code of codes) {
      await rateHole(code);
      fill(rated, aboutHandicap(await askForProgress()));
    }
    atWork.hidden = true;
  }

  show().catch(tellRefusal);
  return el("main", { class: "screen listing records" }, screenHead(say("records.title")), body);
}

/** @param {Progress} progress */
function attendance({ records: { streak }, best_streak: best, days }) {
  const head = el(
    "div",
    { class: "box-head" },
    el("h2", {}, say("records.attendance")),
    el("span", { class: "streak" }, streak > 0 && say("records.streak", { count: streak })),
    best > 0 && el("span", { class: "muted" }, say("progress.best-streak", { count: best })),
  );
  return el("section", { class: "panel box attendance" }, head, calendar(days));
}

/** @param {Progress} progress */
function aboutHandicap({ handicap: { strokes, value, history, says }, unrated }) {
  if (strokes == null && unrated.length > 0) return null;
  return [
    strokes != null &&
      el(
        "div",
        { class: "rating" },
        el("b", { "data-figure": "handicap" }, value),
        history.length > 1 && trendLine(history),
      ),
    el("p", { class: "muted" }, says.map(spoken).join(" ")),
  ];
}
