// @ts-check
// The replay of any share code, `#/replay/CODE`.

import { button, el, fill } from "../common/dom.js";
import { createViewer } from "../common/viewer.js";
import { say } from "../common/words.js";
import { screenHead } from "./controls.js";
import { play } from "./openings.js";
import { ask, withRetry } from "./server.js";

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export function sharedReplayScreen(signal, code) {
  const working = el("p", { class: "working", role: "status" }, say("review.working"));
  const stage = el("div", { class: "arena" }, working);

  async function show() {
    const replay = await withRetry(() => ask({ type: "review", code }), signal);
    if (signal.aborted) return;
    const isRound = replay.holes[0].steps[0].view.hole_count > 1;
    const same = say(isRound ? "action.play-same-round" : "action.play-same");
    const onclick = () => play({ type: "same-as", code, again: true });
    /** @type {any} */
    const options = {
      playing: true,
      notes: button(same, { kind: "primary", icon: "flag", onclick }),
      onTry: (/** @type {{hole: number, moves: number}} */ { hole, moves }) =>
        play({ type: "try-from", code, hole, moves }),
    };
    const viewer = createViewer(replay, options);
    signal.addEventListener("abort", viewer.stop);
    fill(stage, viewer.element);
  }

  show().catch(({ message }) => fill(working, message));
  return el("main", { class: "screen reviewing" }, screenHead(say("invitation.replay")), stage);
}
