// @ts-check
// The replay of any share code, `#/replay/CODE[/HOLE[/MOVES[/VIEW]]]`.

import { button } from "../common/dom.js";
import { say } from "../common/words.js";
import { play } from "./openings.js";
import { ask, withRetry } from "./server.js";
import { studyScreen } from "./study-screen.js";

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export function sharedReplayScreen(signal, code) {
  const onclick = () => play({ type: "same-as", code, again: true });
  return studyScreen(signal, {
    title: say("invitation.replay"),
    address: `/replay/${code}`,
    replay: withRetry(() => ask({ type: "review", code }), signal),
    options: ({ hole_count: holes }, { step }) => ({
      playing: step === undefined,
      notes: button(say(holes > 1 ? "action.play-same-round" : "action.play-same"), {
        kind: "primary",
        icon: "flag",
        onclick,
      }),
    }),
  });
}
