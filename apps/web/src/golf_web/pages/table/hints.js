// @ts-check
// The hint button, which behaves as `golf_play`'s HintButton does. The solver's answer becomes an
// event only if no card has moved meanwhile.

import { asPrinted, say } from "../common/words.js";
import { ask, tellRefusal } from "../play/player.js";

const MOST_WAITING = 2; // a third press would show what the second did

/**
 * @param {import("./game.js").Game} game
 * @param {(busy: boolean) => void} onBusy
 * @param {AbortSignal} left aborts when the table goes
 */
export function createHints(game, onBusy, left) {
  let [waiting, asking, { moves }] = [0, new AbortController(), game];
  /** @type {boolean | null | undefined} The log does not hold this, so a reload forgets it. */
  let clearable;
  let undos = 0; // how far back the hole could still be cleared, if it no longer can

  function press() {
    const wasBusy = waiting > 0;
    setWaiting(Math.min(MOST_WAITING, waiting + 1));
    // A second press waits for the first one's answer, since it is a different question.
    if (!wasBusy) advise();
  }

  async function advise() {
    try {
      const { move, best, ...rest } = await ask({ type: "advise" }, { signal: asking.signal });
      [clearable, undos] = [rest.clearable, rest.undos ?? 0];
      setWaiting(waiting - 1);
      game.wish({ type: "hint", move, best });
      if (waiting > 0) advise();
    } catch (refusal) {
      forget();
      tellRefusal(refusal);
    }
  }

  function forget() {
    asking.abort();
    [asking, moves, clearable, undos] = [new AbortController(), game.moves, undefined, 0];
    setWaiting(0);
  }

  /** @param {number} count */
  function setWaiting(count) {
    onBusy((waiting = count) > 0);
  }

  /** @param {import("../transport/types.js").View} view */
  function text({ hint, hint_best: best, columns }) {
    if (!hint) return null;
    const card = columns[Number(hint) - 1]?.at(-1);
    const sentences = [
      card ? say("hint.play", { card: asPrinted(card) }) : say("hint.draw"),
      clearable === false && say(undos > 0 ? "hint.no-longer" : "hint.not-clearable"),
      best == null
        ? clearable && say("hint.clearable")
        : say(best > 0 ? "hint.best" : "hint.clear", { count: best }),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  /** The button that goes with "no longer". */
  function wayBack() {
    const count = undos;
    const onclick = () => Array.from({ length: count }, () => game.wish({ type: "undo" }));
    return count > 0 ? { label: say("hint.go-back", { count }), onclick } : undefined;
  }

  game.addEventListener("show", () => game.moves !== moves && forget(), { signal: left });
  left.addEventListener("abort", forget);
  return { press, text, wayBack, isBusy: () => waiting > 0 };
}
