// @ts-check
// The hint button. The solver's answer becomes an event only if nothing has moved meanwhile.

import { asPrinted, say } from "../common/words.js";
import { tellRefusal } from "./openings.js";
import { withRetry } from "./server.js";

const MOST_WAITING = 2; // a third press would show what the second did

/**
 * @param {import("./game.js").Game} game
 * @param {(busy: boolean) => void} onBusy
 */
export function createHints(game, onBusy) {
  let presses = Promise.resolve();
  let waiting = 0;
  /** @type {{moves: number, clearable?: boolean} | undefined} */
  let latest; // The log does not hold this, so a reload forgets it.

  /** @param {number} moves */
  async function answer(moves) {
    if (game.moves !== moves) return;
    try {
      const { move, best, clearable } = await withRetry(() => game.ask({ type: "advise" }));
      latest = { moves, clearable };
      if (game.moves === moves) game.wish({ type: "hint", move, best });
    } catch (refusal) {
      if (game.moves === moves) tellRefusal(refusal);
    }
  }

  function press() {
    if (waiting >= MOST_WAITING) return;
    const { moves } = game;
    onBusy(++waiting > 0);
    presses = presses.then(() => answer(moves)).then(() => onBusy(--waiting > 0));
  }

  /** @param {import("../common/view.js").View} view */
  function text({ hint, hint_best: best, columns }) {
    if (!hint) return null;
    const card = columns[Number(hint) - 1]?.at(-1);
    const clearable = latest?.moves === game.moves ? latest.clearable : undefined;
    const sentences = [
      card ? say("hint.play", { card: asPrinted(card) }) : say("hint.draw"),
      clearable === false && say("hint.not-clearable"),
      best == null
        ? clearable && say("hint.clearable")
        : say(best > 0 ? "hint.best" : "hint.clear", { count: best }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  return { press, text };
}
