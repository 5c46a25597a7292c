// @ts-check
// The records' two pictures: recent holes against par, and how often each result came.

import { el, svg } from "../common/dom.js";
import { say, signed } from "../common/words.js";

/** @import { Graph, Spread } from "../transport/types.js" */

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 112, 34, 9];
const FEWEST_SLOTS = 12;
// A level run of holes is not stretched into mountains.
const LEAST_REACH = 3;

/**
 * A bar for each hole, from par: up and gold for fewer strokes, down for more.
 * @param {Graph} block
 */
export function graph({ title, to_par: holes }) {
  const fewest = Math.min(-LEAST_REACH, ...holes);
  const most = Math.max(LEAST_REACH, ...holes);
  /** @param {number} toPar */
  const yOf = (toPar) => MARGIN + ((toPar - fewest) / (most - fewest)) * (HEIGHT - 2 * MARGIN);
  const slot = (WIDTH - LEFT) / Math.max(holes.length, FEWEST_SLOTS);
  const bars = holes.map((toPar, index) => {
    const height = Math.max(3, Math.abs(yOf(toPar) - yOf(0)));
    const y = toPar === 0 ? yOf(0) - height / 2 : Math.min(yOf(toPar), yOf(0));
    const [x, width] = [LEFT + (index + 0.15) * slot, slot * 0.7];
    const props = { class: toPar < 0 ? "under" : null, x, y, width, height, rx: 1.5 };
    return svg("rect", props, svg("title", {}, signed(toPar)));
  });
  // Par's label has the right of way.
  const levels = [fewest, most].filter((level) => Math.abs(yOf(level) - yOf(0)) > 11);
  const axis = [...levels, 0].map((level) => {
    const y = yOf(level);
    return [
      svg("line", { class: level ? null : "par", x1: LEFT, x2: WIDTH, y1: y, y2: y }),
      svg("text", { x: LEFT - 6, y }, level ? signed(level) : say("scorecard.par")),
    ];
  });
  const label = `${title}: ${holes.map(signed).join(", ")}`;
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return svg("svg", { class: "recent", ...frame }, axis, bars);
}

/** @param {Spread} block */
export function spread({ bars }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const lines = bars.map(({ label, count, tone }) => {
    const bar = svg("svg", { width: `${1 + (count / most) * 80}%`, "aria-hidden": true });
    return [el("dt", {}, label), el("dd", { class: tone }, bar, count)];
  });
  return el("dl", { class: "spread" }, lines);
}
