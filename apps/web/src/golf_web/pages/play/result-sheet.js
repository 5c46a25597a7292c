// What a hole came to, and where to go from here.

import { button, el, fill } from "../common/dom.js";
import { marked, scorecard } from "../common/scorecard.js";
import { resultName, say, toParText } from "../common/words.js";
import { newRound } from "./choosing-sheets.js";
import { dotted, tile } from "./controls.js";
import { courseShown } from "./live.js";
import { go } from "./navigation.js";
import { begin, openShared, tellRefusal } from "./openings.js";
import { badges, details } from "./result-details.js";
import { tally } from "./results.js";
import { bytesOf, withRetry } from "./server.js";
import { prepareShare, saveReplay } from "./share.js";
import { openSheet } from "./sheet.js";

/** Asks at once, so that the answers are in by the time that the last card has landed. */
export function gatherFacts(game, signal) {
  const facts = new EventTarget();
  const learn = (name, asking) =>
    asking.then((answer) => {
      facts[name] = answer;
      facts.dispatchEvent(new Event("change"));
    }, tellRefusal);
  learn(
    "message",
    withRetry(() => game.ask({ type: "share" }), signal),
  );
  facts.share = prepareShare(() => game.ask({ type: "share" }));
  learn(
    "best",
    withRetry(() => game.ask({ type: "best" }), signal),
  );
  learn("standing", tally(signal, game.id));
  if (game.rival) learn("rival", openShared(bytesOf(game.rival), signal));
  return facts;
}

export function openResult(game, facts) {
  const { view } = game;
  const marks = el("ul", { class: "badges" });
  const figures = el("div", { class: "details" });
  const show = () => [fill(marks, badges(view, facts)), fill(figures, details(view, facts))];
  show();
  const sheet = openSheet(
    "result",
    titleOf(view),
    verdict(view, marks),
    view.hole_count > 1 && scorecard(view),
    figures,
    view.daily && view.cards_left > 0 && el("p", { class: "muted" }, say("help.scoring.daily")),
    actions(game, facts),
  );
  sheet.element.setAttribute("aria-describedby", "verdict");
  facts.addEventListener("change", show, { signal: sheet.signal });
  return sheet;
}

/** Another game like this one. A daily has no other, so it leads to the start screen. */
export function newGame({ mode, rule }) {
  if (mode === "daily") return go("");
  if (mode === "round") return newRound(rule, { replace: true });
  begin({ type: "new-deal", rule }, { replace: true }).catch(tellRefusal);
}

function titleOf(view) {
  const midRound =
    !view.finished && say("table.hole-of", { number: view.hole, count: view.hole_count });
  return dotted(
    midRound || (view.round ? say("mode.round") : courseShown(view)),
    !view.daily && say(`rule.${view.rule}`),
  );
}

function verdict(view, marks) {
  const whole = view.finished && view.hole_count > 1;
  const hole = view.scorecard.at(-1);
  const strokes = say("score.strokes", { count: (whole ? view : hole).strokes });
  const name = whole ? toParText(view.to_par) : resultName(hole);
  const about = dotted(
    strokes,
    whole ? say("score.par", { count: view.par * view.hole_count }) : toParText(hole.to_par),
  );
  return el(
    "div",
    { class: "verdict" },
    !whole && el("span", { "aria-hidden": true }, marked(hole)),
    el("div", {}, el("div", { id: "verdict" }, el("h3", {}, name), el("p", {}, about)), marks),
  );
}

function actions(game, facts) {
  const { view } = game;
  const { share } = facts;
  const main = { kind: "primary", autofocus: true };
  return [
    view.finished
      ? button(say("action.share"), { ...main, icon: "share", onclick: share })
      : button(say("action.next-hole"), {
          ...main,
          icon: "forward",
          onclick: () => game.wish({ type: "next-hole" }),
        }),
    el(
      "div",
      { class: "tiles" },
      tile("undo", say("action.undo"), () => game.wish({ type: "undo" })),
      tile("review", say("action.review"), () => go(`/game/${game.id}/review`)),
      tile("save", say("action.save-replay"), () => saveReplay(game)),
      !view.finished && tile("share", say("action.share"), share),
      view.finished &&
        tile(
          view.daily ? "home" : "plus",
          say(view.daily ? "action.home" : "action.new-game"),
          () => newGame(view),
        ),
    ),
  ];
}
