// @ts-check
// Everybody's results on one course, with the caddie as one more player.

import { button, el, fill, icon } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { askCaddie, caddieAtWork } from "./caddie-questions.js";
import { dotted, screenHead, scrollingBack } from "./controls.js";
import { openEntrant } from "./entrant-sheet.js";
import { live } from "./live.js";
import { play } from "./openings.js";
import { shareMessage } from "./share.js";
import { askShelf } from "./shelf-questions.js";

/** @typedef {import("./reports.js").Leaderboard} Leaderboard */

/** @type {Map<string, string>} the code of the caddie's game, by the code that asked for it */
const caddies = new Map();

/**
 * @param {AbortSignal} signal
 * @param {string} code any on the course
 */
export function leaderboardScreen(signal, code) {
  const title = el("h2", {}, "\u00a0");
  const rows = el("ol", { class: "standings paper" });
  const waiting = el("div", { hidden: true });
  const body = el(
    "div",
    { class: "boxes single" },
    el("section", { class: "panel box" }, title, rows, waiting),
  );
  const foot = el("div", { class: "screen-foot" });
  const restore = scrollingBack(`leaderboard ${code}`, body);
  /** @type {Leaderboard} */
  let board;

  async function show() {
    const request = { type: "leaderboard", code, caddie: caddies.get(code), live: live.on };
    const isFirst = !board;
    board = await askShelf(request, { signal });
    fill(title, board.title);
    fill(rows, board.rows.map(standing));
    if (isFirst) fill(foot, actions());
  }

  /** @param {import("./reports.js").Row} row */
  function standing(row) {
    const { place, who, name, strokes, mark, score, help, unaided } = row;
    const onclick = () => openEntrant(row, show);
    return el(
      "li",
      { class: who },
      el(
        "button",
        { type: "button", onclick },
        el("span", { class: `place place-${place}` }, place ?? "–"),
        el(
          "span",
          { class: "words" },
          el("b", {}, el("bdi", {}, name)),
          el("span", { class: "visually-hidden" }, place && score),
          el("small", {}, unaided && icon("check"), dotted(!place && score, help)),
        ),
        strokes != null && el("span", { "aria-hidden": true }, marked({ strokes, mark })),
      ),
    );
  }

  function actions() {
    const share = () => shareMessage(board.message, say("friends.share"));
    const { played, wish } = board;
    return [
      !played &&
        button(say("friends.play"), { kind: "primary", icon: "flag", onclick: () => play(wish) }),
      button(say("friends.share"), {
        kind: played ? "primary" : "",
        icon: "share",
        onclick: share,
      }),
    ];
  }

  async function inviteTheCaddie() {
    if (caddies.has(code)) return;
    fill(waiting, caddieAtWork(signal)).hidden = false;
    caddies.set(code, await askCaddie({ type: "caddie-game", code }, signal));
    await show();
    waiting.hidden = true;
  }

  /** @param {Error} refusal */
  function explain({ message }) {
    fill(waiting, el("p", { class: "complaint", role: "alert" }, message)).hidden = false;
  }

  show().then(restore).then(inviteTheCaddie).catch(explain);
  return el("main", { class: "screen listing" }, screenHead(say("leaderboard.title")), body, foot);
}
