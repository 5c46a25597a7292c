// @ts-check
// What a hole came to, and where to go from here.

import { button, el, fill, iconButton } from "../common/dom.js";
import { marked, scorecard } from "../common/scorecard.js";
import { numeral, say } from "../common/words.js";
import { caddieAtWork } from "./caddie-questions.js";
import { dotted, figures, row, tile } from "./controls.js";
import { go } from "./navigation.js";
import { backToReview, play } from "./openings.js";
import { detailsToReturnTo, openDetails } from "./result-details.js";
import { addFriendsLine, openVersus } from "./result-versus.js";
import { shareMessage } from "./share.js";
import { openSheet } from "./sheet.js";

/**
 * @typedef {import("./game.js").Game} Game
 * @typedef {import("./reports.js").Report} Report
 * @typedef {import("./result-facts.js").Facts & {report: Report}} Facts
 */

const ICONS = {
  "next-hole": "forward",
  open: "forward",
  restart: "restart",
  home: "home",
  review: "back",
};

/**
 * @param {Game} game
 * @param {Facts} facts
 */
export function openResult(game, facts) {
  const { report } = facts;
  const view = /** @type {any} */ (game.view);
  const [played, judged] = [el("div"), el("div", { class: "caddie-figures" })];
  const nextDaily = el("p", { class: "muted next-daily" });
  const card = view.hole_count > 1 && scorecard(view);
  if (card && report.comparison) addFriendsLine(card, report.comparison);
  const sheet = openSheet(
    card && report.comparison ? "result crowded" : "result",
    report.title,
    verdict(report),
    card,
    friends(game, facts),
    el("div", { class: "numbers" }, played, judged),
    report.next_daily && nextDaily,
    actions(game, facts),
  );
  const atWork = caddieAtWork(sheet.signal);

  function show() {
    const fewest = ["best-possible", say("figure.best-possible"), facts.fewest ?? "…"];
    const own = report.score.figures.map(({ kind, label, value }) => [kind, label, value]);
    fill(played, figures([...own, fewest]));
    fill(nextDaily, facts.report.next_daily);
    const { caddie } = facts;
    if (caddie && !(caddie instanceof Error)) return void fill(judged, caddiesFigures(caddie));
    fill(
      judged,
      caddiesFigures(),
      caddie ? el("p", { class: "muted" }, say("caddie.failed")) : atWork,
    );
  }

  show();
  sheet.element.setAttribute("aria-describedby", "verdict");
  facts.addEventListener("change", show, { signal: sheet.signal });
  detailsToReturnTo(game)?.(game, facts);
  return sheet;
}

/**
 * Another game like this one. A daily has no other, so it leads to the start screen.
 * @param {Game} game
 */
export function newGame({ another }) {
  if (another) play(another, { replace: true });
  else go("");
}

/** @param {Report} report */
function verdict({ score, badges, best, first }) {
  const badge = (/** @type {Report["badges"][0]} */ { kind, text, proud }) =>
    el("li", { class: `${kind}-badge${proud ? " proud" : ""}` }, text);
  const others = [best?.text, first?.text].filter(Boolean).join(" ");
  return el(
    "div",
    { class: "verdict" },
    score.mark !== "none" && el("span", { "aria-hidden": true }, marked(score)),
    el("div", { id: "verdict" }, el("h3", {}, score.headline), el("p", {}, score.about)),
    el("ul", { class: "badges" }, badges.map(badge)),
    others && el("p", { class: "other-finishes" }, others),
  );
}

/**
 * @param {Game} game
 * @param {Facts} facts
 */
function friends(game, facts) {
  const { comparison, score, code } = facts.report;
  if (!comparison) return null;
  const { name, score: theirs, verdict, totals } = comparison;
  const both = dotted(
    `${say("figure.you")} ${numeral(score.strokes)}`,
    `${name} ${numeral(theirs.strokes ?? "–")}`,
  );
  return el(
    "div",
    { class: "rivalry" },
    row("eye", verdict || dotted(name, theirs.headline), totals || both, {
      onclick: () => openVersus(game, facts),
    }),
    iconButton("trophy", say("leaderboard.title"), { onclick: () => go(`/leaderboard/${code}`) }),
  );
}

/** @param {import("./reports.js").Summary} [summary] without it, only the labels */
function caddiesFigures(summary) {
  return figures(
    ["choices", "luck", "caddie"].map((name, index) => [
      summary && name,
      say(`caddie.figure.${name}`),
      summary?.figures[index].value,
    ]),
  );
}

/**
 * With nowhere further to go, the next step is to tell a friend.
 * @param {Game} game
 * @param {Facts} facts
 */
function actions(game, facts) {
  const { onward, again } = facts.report;
  /** @typedef {[icon: string, label: string, onclick: () => void]} Step */
  /** @type {Step} */
  const share = ["share", say("action.share"), () => shareMessage(facts.report.message)];
  /** @type {Step} */
  const next = [ICONS[onward.kind], onward.label, () => take(onward, game)];
  const [[icon, label, onclick], other] = onward.kind === "home" ? [share, next] : [next, share];
  return [
    button(label, { kind: "primary", autofocus: true, icon, onclick }),
    el(
      "div",
      { class: "tiles" },
      tile("undo", say("action.undo"), () => game.wish({ type: "undo" })),
      again && tile("restart", again.label, () => take(again, game)),
      tile("review", say("action.review"), () => go(`/game/${game.id}/review`)),
      tile(...other),
      tile("menu", say("more.title"), () => openDetails(game, facts)),
    ),
  ];
}

/**
 * @param {import("./reports.js").Action} action
 * @param {Game} game
 */
function take({ kind, wish }, game) {
  if (wish) play(wish, { replace: true });
  else if (kind === "home") go("");
  else if (kind === "review") backToReview(game);
  else game.wish({ type: kind });
}
