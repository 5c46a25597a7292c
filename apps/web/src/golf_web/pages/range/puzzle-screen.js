// @ts-check
// One puzzle: a table to play a turn on, and beside it the task, or what `Player` says of the turn.

import { doing } from "../blocks/actions.js";
import { screenHead } from "../blocks/controls.js";
import { topSheet } from "../blocks/sheet.js";
import { el, fill, iconButton, setAvailable } from "../common/dom.js";
import { raiseShield } from "../common/shield.js";
import { say } from "../common/words.js";
import { ask, tellRefusal } from "../play/player.js";
import { createMarks } from "../review/marks.js";
import { setting } from "../store/settings.js";
import { createRankStrip } from "../table/counting.js";
import { openFan } from "../table/fan-sheet.js";
import { leaveButton, listenToKeys, moveAmongColumns } from "../table/keys.js";
import { moveText } from "../table/narration.js";
import { sounds } from "../table/sounds.js";
import { createTable } from "../table/table.js";
import { announce } from "../blocks/notices.js";
import { createPanel, sittingDots } from "./panel.js";
import { tableAfter } from "./turn.js";

/** @import { ShowPuzzle, Verdict } from "../transport/types.js" */

/**
 * @param {AbortSignal} signal
 * @param {ShowPuzzle} puzzle
 */
export function puzzleScreen(signal, puzzle) {
  const { pose, runs, share } = puzzle;
  const table = createTable({ onPlay: play, onDraw: draw, onFan: fan });
  const [marks, ranks] = [createMarks(true, setting("left_handed")), createRankStrip()];
  const panel = createPanel(puzzle, again);
  const back = iconButton("undo", say("action.undo"), { onclick: undo });
  const dots = el("div");
  let [run, isOver] = ["", false];
  /** @type {Verdict | undefined} */
  let verdict;

  /** A wrong turn is explained where it began. */
  const now = () => tableAfter(puzzle, verdict?.why ? "" : run);

  /** @param {string} event */
  function show(event) {
    const view = { ...now().view, event };
    table.show(isOver ? { ...view, playable: [] } : view);
    marks.show(view, verdict?.why);
    setAvailable(back, run || verdict);
    panel.show(verdict, isOver);
    if (!isOver) announce(moveText(view));
  }

  /** @param {number} column */
  function play(column) {
    if (isOver) return;
    if (!runs.includes(`${run}${column + 1}`)) return void [sounds.refusal(), table.shake(column)];
    run += column + 1;
    sounds.play(run.length);
    show("play");
    if (now().view.columns.flat().length === 0) draw();
  }

  /** No card is turned: the turn is judged over every order of the stock. */
  function draw() {
    if (isOver) return;
    isOver = true;
    show("draw");
    ask({ type: "answer", pose, run }, { signal }).then(tell, (refusal) => {
      tellRefusal(refusal);
      again();
    });
  }

  /** @param {Verdict} told */
  function tell(told) {
    verdict = told;
    if (told.right) sounds.result({ result: "birdie" });
    else sounds.undo();
    fill(dots, sittingDots(told.results, puzzle.sitting, false));
    show("undo");
    raiseShield();
    panel.focus();
  }

  function undo() {
    if (verdict) return again();
    if (isOver || !run) return;
    run = run.slice(0, -1);
    sounds.undo();
    show("undo");
  }

  function again() {
    [run, isOver, verdict] = ["", false, undefined];
    leaveButton();
    show("restart");
  }

  function fan() {
    if (!topSheet()) openFan(now().waste);
  }

  const move = (/** @type {number} */ by) => () => moveAmongColumns(table.element, by);
  const keys = { column: play, draw, undo, fan, left: move(-1), right: move(1) };
  listenToKeys(() => (topSheet() ? {} : keys), signal);

  const head = screenHead(puzzle.title);
  head.lastElementChild?.append(el("small", {}, puzzle.about));
  head.append(fill(dots, sittingDots(pose.results ?? [], puzzle.sitting, true)));
  table.left.append(back);
  if (share) table.right.append(iconButton("share", share.label, doing(share.does)));
  table.setLeftHanded(setting("left_handed"));
  table.element.classList.toggle("no-glow", !setting("glow"));
  ranks.show(puzzle.ranks_left);
  show("restart");
  // A click must not leave the focus on a button, or Space would press it again instead of drawing.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const arena = el("div", { class: "arena", onmousedown }, table.element, marks.element);
  return el("main", { class: "screen playing puzzle" }, head, arena, ranks.element, panel.element);
}
