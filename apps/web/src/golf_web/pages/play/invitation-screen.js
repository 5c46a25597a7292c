// @ts-check
// A link to the static site, `#g/CODE`: it offers the same cards first, and the replay only when
// asked. It stands before the code has been read, and a press made meanwhile is kept.

import { button, el, fill, picture } from "../common/dom.js";
import { marked, scorecard } from "../common/scorecard.js";
import { createViewer } from "../common/viewer.js";
import { courseName, resultName, say, toParText } from "../common/words.js";
import { dotted, screenHead } from "./controls.js";
import { go } from "./navigation.js";
import { begin, beginShared, openShared, tellRefusal } from "./openings.js";
import { ask, bytesOf, withRetry } from "./server.js";

/** @typedef {import("../common/view.js").View} View */

/**
 * @param {AbortSignal} signal
 * @param {string} link what follows `#g/`
 */
export function invitationScreen(signal, link) {
  const heading = el("h1", { tabindex: -1 }, say("invitation.title"));
  const result = el("div", { class: "their-result" }, el("p", { class: "boast" }, "…"));
  const play = button(say("action.play-same"), {
    kind: "primary",
    icon: "flag",
    onclick: () => beginShared(link, { replace: true }).catch(tellRefusal),
  });
  const home = () => button(say("action.home"), { kind: "quiet", onclick: () => go("") });
  const panel = el(
    "div",
    { class: "notice panel" },
    picture("logo", "logo"),
    heading,
    result,
    el("p", { class: "challenge" }, say("watch.challenge")),
    play,
    el("p", { class: "muted" }, say("spoiler.replay")),
    button(say("action.watch-replay"), { icon: "eye", onclick: () => go(`/replay/${link}`) }),
    home(),
  );

  /** @param {{view: View}} shared */
  function describe({ view }) {
    fill(heading, dotted(courseName(view), say(`rule.${view.rule}`)));
    fill(result, resultOf(view));
    if (view.hole_count > 1) play.lastChild?.replaceWith(say("action.play-same-round"));
  }

  /** @param {Error} refusal */
  function refuse({ message }) {
    const cause = el("p", { class: "cause", role: "alert" }, message);
    fill(heading, say("watch.bad-code.title"));
    const advice = el("p", {}, say("watch.bad-code.text"));
    fill(panel, picture("logo", "logo"), heading, cause, advice, home());
  }

  openShared(bytesOf(link), signal).then(describe, refuse);
  return el("main", { class: "screen centred invitation" }, panel);
}

/**
 * @param {AbortSignal} signal
 * @param {string} link what follows `#/replay/`
 */
export function sharedReplayScreen(signal, link) {
  const working = el("p", { class: "working", role: "status" }, say("review.working"));
  const stage = el("div", { class: "arena" }, working);

  async function show() {
    const { code, view } = await openShared(bytesOf(link), signal);
    const replay = await withRetry(() => ask({ type: "review", code }), signal);
    if (signal.aborted) return;
    const same = say(view.hole_count > 1 ? "action.play-same-round" : "action.play-same");
    const onclick = () => beginShared(link).catch(tellRefusal);
    /** @type {any} */
    const options = {
      playing: true,
      notes: button(same, { kind: "primary", icon: "flag", onclick }),
      onTry: (/** @type {{hole: number, moves: number}} */ { hole, moves }) =>
        begin({ type: "try-from", code, hole, moves }).catch(tellRefusal),
    };
    const viewer = createViewer(replay, options);
    signal.addEventListener("abort", viewer.stop);
    fill(stage, viewer.element);
  }

  show().catch(({ message }) => fill(working, message));
  return el("main", { class: "screen reviewing" }, screenHead(say("invitation.replay")), stage);
}

/** @param {View} view */
function resultOf(view) {
  const [hole] = view.scorecard;
  if (!hole) return el("p", { class: "boast" }, say("score.unfinished"));
  const summary = dotted(
    say("score.strokes", { count: view.strokes }),
    toParText(view.to_par),
    view.finished && view.unaided && say("score.unaided"),
  );
  return [
    view.hole_count > 1
      ? scorecard(view)
      : el("p", { class: "boast" }, marked(hole), resultName(hole)),
    el("p", { class: "muted" }, summary),
  ];
}
