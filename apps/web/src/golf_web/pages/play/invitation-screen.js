// @ts-check
// A friend's link, `#g/CODE`: it offers the same cards first, and the replay only when asked. It
// stands before the code has been read, and a press made meanwhile is kept. A link with several
// results in it leads on to their leaderboard.

import { button, el, fill, picture } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { visit } from "./inbox-sheet.js";
import { live } from "./live.js";
import { go } from "./navigation.js";
import { notify } from "./notices.js";
import { notePress, play } from "./openings.js";
import { bytesOf } from "./server.js";
import { askShelf } from "./shelf-questions.js";

/** @typedef {import("./reports.js").Offer} Offer */

/**
 * Keeps the results in a link.
 * @param {string} link
 * @param {AbortSignal} [signal]
 * @returns {Promise<import("./reports.js").Received & {offer: Offer}>}
 */
export function receiveLink(link, signal) {
  return askShelf({ type: "receive", live: live.on }, { content: bytesOf(link), signal });
}

/**
 * @param {AbortSignal} signal
 * @param {string} link what follows `#g/`
 */
export function invitationScreen(signal, link) {
  const heading = el("h1", { tabindex: -1 }, say("invitation.title"));
  const result = el("div", { class: "their-result" }, el("p", { class: "boast" }, "…"));
  const challenge = el("p", { class: "challenge" }, say("watch.challenge"));
  const warning = el("p", { class: "muted" }, say("spoiler.replay"));
  const reading = receiveLink(link, signal);
  /** @param {(offer: Offer) => unknown} action */
  const onceRead = (action) => () => {
    notePress();
    reading.then(({ offer }) => signal.aborted || action(offer), refuse);
  };
  const accept = button(say("action.play-same"), {
    kind: "primary",
    icon: "flag",
    onclick: onceRead(({ wish }) => play(wish, { replace: true })),
  });
  const watch = button(say("action.watch-replay"), {
    icon: "eye",
    onclick: onceRead(({ code }) => code && go(`/replay/${code}`)),
  });
  const home = button(say("action.home"), { kind: "quiet", onclick: () => go("") });
  const logo = picture("logo", "logo");
  const parts = [logo, heading, result, challenge, accept, warning, watch, home];
  const panel = el("div", { class: "notice panel" }, parts);

  /** @param {Offer} offer */
  function describe(offer) {
    fill(heading, offer.title);
    fill(result, resultOf(offer));
    accept.lastChild?.replaceWith(el("span", {}, offer.label));
    challenge.hidden = !(offer.code && offer.spoils);
    warning.hidden = challenge.hidden;
    watch.hidden = !offer.code;
    const { again } = offer;
    if (!again) return;
    const onclick = () => play(again, { replace: true });
    accept.after(button(say("invitation.again"), { icon: "restart", onclick }));
  }

  /** @param {Error} refusal */
  function refuse({ message }) {
    const cause = el("p", { class: "cause", role: "alert" }, message);
    fill(heading, say("watch.bad-code.title"));
    fill(panel, logo, heading, cause, el("p", {}, say("watch.bad-code.text")), home);
  }

  reading.then((received) => {
    if (signal.aborted) return;
    if (received.results > 1) return visit(received, { replace: true });
    describe(received.offer);
    if (received.text) notify(received.text);
  }, refuse);
  return el("main", { class: "screen centred invitation" }, panel);
}

/** @param {Offer} offer */
function resultOf({ name, lines, holes }) {
  const [score = say("invitation.title"), help] = lines;
  const marks = holes.map(([strokes, mark]) => marked({ strokes, mark }));
  return el(
    "div",
    { class: `their-card${holes.length > 1 ? " round" : ""}` },
    marks.length > 0 && el("div", { class: "their-holes", "aria-hidden": true }, marks),
    el(
      "div",
      { class: "words" },
      name && el("b", {}, el("bdi", {}, name)),
      el("span", {}, score),
      help && el("small", {}, help),
    ),
  );
}
