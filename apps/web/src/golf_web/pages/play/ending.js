// Opens the result when the hole ends, and closes it when an undo or the next hole comes.

import { art } from "../common/art.js";
import { button } from "../common/dom.js";
import { looks } from "../common/looks.js";
import { say } from "../common/words.js";
import { Facts } from "./result-facts.js";
import { openResult } from "./result-sheet.js";
import { topSheet } from "./sheet.js";

/** `element` is the button that brings the result back once it has been closed. */
export function createEnding(game, signal) {
  const element = button(say("scorecard.result"), {
    icon: "flag",
    kind: "primary ending",
    hidden: true,
    onclick: open,
  });
  let over = null;

  async function open() {
    const { facts, timer } = over;
    await facts.ready();
    if (facts !== over?.facts || timer !== over.timer) return;
    over.timer = clearTimeout(over.timer);
    element.hidden = Boolean(facts.report) && !topSheet();
    if (!element.hidden) return;
    over.sheet = openResult(game, over.facts);
    over.sheet.signal.addEventListener("abort", () => (element.hidden = false));
  }

  /** One more Space, or tap on the stock, would press "Next hole" unseen, and seal this one. */
  function waitForTheHand() {
    if (!over?.timer) return;
    clearTimeout(over.timer);
    over.timer = setTimeout(open, over.pause);
  }

  function end() {
    clearTimeout(over?.timer);
    over?.left.abort();
    over?.sheet?.close();
    over = null;
    element.hidden = true;
  }

  function show(reopened) {
    if (over && !(game.view.hole_finished && game.step === over.step)) end();
    if (over || !game.view.hole_finished || !game.settled) return;
    const left = new AbortController();
    const hasFireworks = game.view.cards_left === 0 && !looks.reducedMotion;
    const pause = reopened ? 0 : 1000 * art().pauses[hasFireworks ? "clear" : "result"];
    const timer = setTimeout(open, pause);
    over = { left, timer, pause, step: game.step };
    over.facts = new Facts(game, left.signal);
  }

  game.addEventListener("refusal", waitForTheHand, { signal });
  signal.addEventListener("abort", end);
  return { element, show };
}
