// @ts-check
// Opens the result when the hole ends, and closes it when an undo or the next hole comes.

import { topSheet } from "../blocks/sheet.js";
import { art } from "../common/art.js";
import { button } from "../common/dom.js";
import { looks } from "../common/looks.js";
import { say } from "../common/words.js";
import { afterResult } from "../phone/keeping.js";
import { closeSheets } from "../screens/navigation.js";
import { forgetPress, perform } from "../screens/perform.js";

/**
 * `element` is the button that brings the result back once it has been closed.
 * @param {import("./game.js").Game} game
 * @param {AbortSignal} signal
 */
export function createEnding(game, signal) {
  const element = button(say("scorecard.result"), {
    icon: "flag",
    kind: "primary ending",
    hidden: true,
    onclick: open,
  });
  /** @type {number | null} the step at which the hole ended */
  let endedAt = null;
  let [timer, pause] = [0, 0];

  function open() {
    [timer, element.hidden] = [0, false];
    if (!topSheet()) perform({ type: "show-result" }, { label: say("scorecard.result") });
    afterResult(game.view);
  }

  function wait() {
    clearTimeout(timer);
    timer = setTimeout(open, pause);
  }

  /** @param {boolean} reopened */
  function show(reopened) {
    const { view, step } = game;
    if (endedAt !== null && !(view.hole_finished && step === endedAt)) {
      clearTimeout(timer);
      [endedAt, timer, element.hidden] = [null, 0, true];
      forgetPress();
      closeSheets();
    }
    if (endedAt !== null || !view.hole_finished) return;
    const hasFireworks = view.cards_left === 0 && !looks.reducedMotion;
    pause = reopened ? 0 : 1000 * art().pauses[hasFireworks ? "clear" : "result"];
    endedAt = step;
    wait();
  }

  // One more Space, or tap on the stock, would press "Next hole" unseen, and seal this one.
  game.addEventListener("refusal", () => timer && wait(), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { element, show };
}
