// The figures of a finished hole or round, alone or beside a friend's.

import { el } from "../common/dom.js";
import { numeral, resultName, say, signed } from "../common/words.js";

const AIDS = ["longest-run", "undos", "hints"];
const SOON = "…";

/** `facts` fills as the server answers: `message`, `best`, `standing` and `rival`. */
export function details(view, facts) {
  const mine = facts.message && sideOf(view, facts.message.scorecard, view);
  const best = numeral(facts.best ?? SOON);
  if (mine && facts.rival) {
    const theirs = sideOf(facts.rival.view, facts.rival.scorecard, view);
    return [
      sideBySide(mine, theirs),
      el("p", { class: "muted" }, `${say("figure.best-possible")}: ${best}`),
    ];
  }
  const figure = (key, value) =>
    el("div", { "data-figure": key }, el("dt", {}, say(`figure.${key}`)), el("dd", {}, value));
  return el(
    "dl",
    { class: "figures" },
    AIDS.map((key) => figure(key, mine?.[key] ?? SOON)),
    figure("best-possible", best),
  );
}

export function badges(view, { standing }) {
  const { late, streak } = standing?.records ?? {};
  const counts = view.daily && !view.practice && standing;
  const badge = (name, text) => el("li", { class: name }, text);
  return [
    standing?.new_record && badge("new-record", say("figure.new-record")),
    view.unaided && badge("unaided", say("score.unaided")),
    view.practice && badge("practice", say("score.practice")),
    counts && late.includes(view.daily) && badge("late", say("records.late")),
    counts &&
      !late.includes(view.daily) &&
      streak > 0 &&
      badge("streak", say("records.streak", { count: streak })),
  ].filter(Boolean);
}

/** One player's figures: for the hole that `scope` has reached, or for its whole finished round. */
function sideOf(view, scorecard, scope) {
  const whole = scope.finished && scope.hole_count > 1;
  const holes = whole ? scorecard.holes : scorecard.holes.slice(scope.hole - 1, scope.hole);
  const hole = view.scorecard[scope.hole - 1];
  if (!hole) return { score: say("score.unfinished") };
  const { strokes } = whole ? view : hole;
  const sum = (field) => holes.reduce((total, score) => total + score[field], 0);
  return {
    strokes,
    score: [
      el("b", {}, numeral(strokes)),
      " · ",
      whole ? signed(view.to_par) : resultName(hole),
    ],
    "longest-run": Math.max(...holes.map((score) => score.longest_run)),
    undos: sum("undos"),
    hints: sum("hints"),
    practice: view.practice,
  };
}

function sideBySide(mine, theirs) {
  const line = (label, field) =>
    el(
      "tr",
      { class: field },
      el("th", { scope: "row" }, label),
      [mine, theirs].map((side) => el("td", {}, side[field] ?? "–")),
    );
  const player = (key, side) =>
    el("th", { scope: "col" }, say(key), side.practice && ` (${say("score.practice")})`);
  const verdict = ["won", "tied", "lost"][Math.sign(mine.strokes - theirs.strokes) + 1];
  return el(
    "table",
    { class: "versus" },
    verdict &&
      el(
        "caption",
        {},
        say(`figure.${verdict}`, { count: Math.abs(mine.strokes - theirs.strokes) }),
      ),
    el(
      "thead",
      {},
      el("tr", {}, el("td"), player("figure.you", mine), player("figure.friend", theirs)),
    ),
    el(
      "tbody",
      {},
      line(say("scorecard.result"), "score"),
      AIDS.map((key) => line(say(`figure.${key}`), key)),
    ),
  );
}
