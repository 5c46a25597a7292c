// @ts-check
// The records under one rule at a time.

import { el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { choice, figures } from "./controls.js";
import { recentHoles } from "./records-graphs.js";
import { RULES, setting } from "./settings.js";

/** @type {string | null} kept, so that coming back finds the same rule */
let chosen = null;

/** @param {import("./reports.js").Progress} progress */
export function ruleFigures({ records, rules }) {
  const shown = el("div", { class: "stack" });
  const show = (/** @type {string} */ rule) => fill(shown, about(records.rules[rule], rules[rule]));
  const names = Object.fromEntries(RULES.map((rule) => [rule, say(`rule.${rule}`)]));
  const played = [setting("rule"), ...RULES].find((rule) => records.rules[rule].played > 0);
  const first = chosen ?? played ?? setting("rule");
  const choose = (/** @type {string} */ rule) => show((chosen = rule));
  show(first);
  return el(
    "section",
    { class: "panel box" },
    choice("rule", say("help.rules.title"), names, first, choose),
    shown,
  );
}

/**
 * @param {import("./reports.js").RuleRecord} record
 * @param {import("./reports.js").RuleProgress} progress
 */
function about(record, { par, average, longest_run: run, recent, unaided }) {
  if (record.played === 0) return el("p", { class: "muted" }, say("records.empty"));
  return [
    el(
      "div",
      { class: "numbers" },
      figures([
        ["average", say("progress.average"), average?.toFixed(1)],
        ["best", say("records.best"), record.best],
        ["best-round", say("records.best-round"), record.best_round],
      ]),
      figures([
        ["played", say("records.played"), record.played],
        ["cleared", say("records.cleared"), record.cleared],
        ["longest-run", say("figure.longest-run"), run || null],
      ]),
    ),
    el("h2", {}, say("progress.recent")),
    recentHoles(recent, par),
    el("h2", {}, say("score.unaided")),
    figures([
      ["unaided-average", say("progress.average"), unaided.average?.toFixed(1)],
      ["unaided-best", say("records.best"), unaided.best],
      ["unaided-played", say("records.played"), unaided.played],
      ["unaided-cleared", say("records.cleared"), unaided.cleared],
    ]),
    el("h2", {}, say("records.spread")),
    spread(record.results),
  ];
}

/** @param {Record<string, number>} results */
function spread(results) {
  const most = Math.max(...Object.values(results));
  const lines = Object.entries(results).map(([result, count]) => {
    const bar = el("dd", { class: result }, count);
    bar.style.setProperty("--share", String(count / most));
    return [el("dt", {}, say(`result.${result}`)), bar];
  });
  return el("dl", { class: "spread" }, lines);
}
