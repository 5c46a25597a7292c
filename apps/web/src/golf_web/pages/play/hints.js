// The hint button. The solver's answer becomes an event only if nothing has moved meanwhile.

import { say } from "../common/words.js";
import { tellRefusal } from "./openings.js";
import { withRetry } from "./server.js";

const MOST_WAITING = 2; // a third press would show what the second did

export function createHints(game, onBusy) {
  let presses = Promise.resolve();
  let waiting = 0;

  async function answer(moves) {
    if (game.moves !== moves) return;
    try {
      const { move, best } = await withRetry(() => game.ask({ type: "advise" }));
      if (game.moves === moves) game.wish({ type: "hint", move, best });
    } catch (refusal) {
      if (game.moves === moves) tellRefusal(refusal);
    }
  }

  return function press() {
    if (waiting >= MOST_WAITING) return;
    const { moves } = game;
    onBusy(++waiting > 0);
    presses = presses.then(() => answer(moves)).then(() => onBusy(--waiting > 0));
  };
}

/** What a second press tells. */
export function bestText({ hint_best: best }) {
  return say(best > 0 ? "hint.best" : "hint.clear", { count: best });
}
