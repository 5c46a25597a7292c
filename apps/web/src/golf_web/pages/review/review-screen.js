// @ts-check
// The review of one of the player's games, `#/game/ID/review[/HOLE[/MOVES[/VIEW]]]`.

import { say } from "../common/words.js";
import { ask } from "../play/player.js";
import { studyScreen } from "./study-screen.js";

/**
 * @param {AbortSignal} signal
 * @param {import("../table/game.js").Game} game
 */
export function reviewScreen(signal, game) {
  return studyScreen(signal, {
    title: say("action.review"),
    address: `/game/${game.id}/review`,
    replay: ask({ type: "review" }, { signal }),
    options: () => ({}),
  });
}
