// @ts-check
// The replay of any share code, `#/replay/CODE[/HOLE[/MOVES[/VIEW]]]`.

import { button } from "../common/dom.js";
import { say } from "../common/words.js";
import { ask } from "../play/player.js";
import { perform } from "../screens/perform.js";
import { studyScreen } from "./study-screen.js";

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export function sharedReplayScreen(signal, code) {
  const onclick = () => perform({ type: "same-as", code, again: true });
  return studyScreen(signal, {
    title: say("invitation.replay"),
    address: `/replay/${code}`,
    replay: ask({ type: "review", code }, { signal }),
    options: ({ hole_count: holes }, { hole }) => ({
      // One that is asked for at a certain hole is being reviewed, not watched.
      playing: hole === undefined,
      notes: button(say(holes > 1 ? "action.play-same-round" : "action.play-same"), {
        kind: "primary",
        icon: "flag",
        onclick,
      }),
    }),
  });
}
