// @ts-check
// The words beside a puzzle's table, and the sitting's progress.

import { actionButton } from "../blocks/actions.js";
import { button, el, fill, icon } from "../common/dom.js";
import { say } from "../common/words.js";
import { explanationNote } from "../review/marks.js";

/** @import { ShowPuzzle, Verdict } from "../transport/types.js" */

/**
 * @param {ShowPuzzle} puzzle
 * @param {() => void} onAgain
 */
export function createPanel({ start }, onAgain) {
  const note = el("div", { class: "move-note", tabindex: 0, "aria-live": "polite" });
  const buttons = el("div", { class: "puzzle-buttons" });
  const element = el("div", { class: "puzzle-panel" }, note, buttons);
  const task = [
    el("p", { class: "says" }, say("range.ask")),
    el("p", { class: "aside" }, say("range.counting")),
    el("p", { class: "aside muted" }, say(`rule.about.${start.rule}`)),
  ];
  const waiting = el("p", { class: "says" }, say("caddie.working"));

  /**
   * @param {Verdict | undefined} verdict
   * @param {boolean} isOver whether the turn has been handed in
   */
  function show(verdict, isOver) {
    note.dataset.tone = verdict ? (verdict.right ? "right" : "wrong") : "";
    if (verdict || isOver || !task[0].isConnected)
      fill(note, verdict ? told(verdict) : isOver ? waiting : task).scrollTo(0, 0);
    if (!verdict) return;
    const again = button(say("range.again"), { icon: "restart", onclick: onAgain });
    fill(buttons, again, actionButton(verdict.onward));
  }

  // The words take the focus, so that a second press of Space does not skip them. Enter goes on.
  note.onkeydown = ({ key, repeat }) =>
    key === "Enter" && !repeat ? buttons.querySelectorAll("button")[1]?.click() : undefined;
  return { element, show, focus: () => note.focus({ preventScroll: true }) };
}

/**
 * @param {boolean[]} results
 * @param {number} count
 * @param {boolean} isOpen whether the next one is on the table
 */
export function sittingDots(results, count, isOpen) {
  const [number, right] = [results.length + Number(isOpen), results.filter(Boolean).length];
  const dots = Array.from({ length: count }, (_, index) => {
    if (index >= results.length) return el("span", { class: index < number && "current" });
    const isRight = results[index];
    return el("span", { class: isRight ? "right" : "wrong" }, icon(isRight ? "check" : "close"));
  });
  const label = say("range.place", { number, count, right });
  return el("div", { class: "sitting", role: "img", "aria-label": label }, dots);
}

/** @param {Verdict} verdict */
function told({ right, says, why, instead, theme, advice, news }) {
  return [
    el("p", { class: "says" }, icon(right ? "check" : "close"), says),
    why ? explanationNote(why) : el("p", { class: "aside" }, instead),
    el("p", { class: "theme" }, el("b", {}, theme), " ", advice),
    news ? el("p", { class: "tally" }, news) : null,
  ];
}
