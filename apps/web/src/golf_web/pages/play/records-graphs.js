// @ts-check
// The records' two pictures: recent holes against par, and the handicap's course.

import { svg } from "../common/dom.js";
import { numeral, say } from "../common/words.js";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 112, 42, 9];
const FEWEST_SLOTS = 12;
// A level run of holes is not stretched into mountains.
const LEAST_REACH = 3;

/**
 * A bar for each hole, from par: up and gold for fewer strokes, down for more.
 * @param {number[]} holes strokes, the oldest first
 * @param {number} par
 */
export function recentHoles(holes, par) {
  const fewest = Math.min(par - LEAST_REACH, ...holes);
  const most = Math.max(par + LEAST_REACH, ...holes);
  /** @param {number} strokes */
  const yOf = (strokes) => MARGIN + ((strokes - fewest) / (most - fewest)) * (HEIGHT - 2 * MARGIN);
  const slot = (WIDTH - LEFT) / Math.max(holes.length, FEWEST_SLOTS);
  const bars = holes.map((strokes, index) => {
    const height = Math.max(3, Math.abs(yOf(strokes) - yOf(par)));
    const y = strokes === par ? yOf(par) - height / 2 : Math.min(yOf(strokes), yOf(par));
    const [x, width] = [LEFT + (index + 0.15) * slot, slot * 0.7];
    const props = { class: strokes < par ? "under" : null, x, y, width, height, rx: 1.5 };
    return svg("rect", props, svg("title", {}, say("score.strokes", { count: strokes })));
  });
  // Par's label has the right of way.
  const levels = [fewest, most].filter((level) => Math.abs(yOf(level) - yOf(par)) > 11);
  const axis = [...levels, par].map((level) => [
    svg("line", { class: level === par ? "par" : null, ...across(yOf(level)) }),
    svg(
      "text",
      { x: LEFT - 6, y: yOf(level) },
      level === par ? say("score.par", { count: par }) : numeral(level),
    ),
  ]);
  const label = `${say("progress.recent")}: ${holes.map(numeral).join(", ")}`;
  const frame = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label };
  return svg("svg", { class: "recent", ...frame }, axis, bars);
}

/**
 * Like the bars, it rises as play gets better.
 * @param {number[]} history two handicaps or more, the oldest first
 */
export function trendLine(history) {
  const [width, height, edge] = [200, 44, 5];
  const [low, high] = [Math.min(...history), Math.max(...history)];
  const reach = Math.max(1, high - low);
  const points = history.map((value, index) => [
    edge + (index / (history.length - 1)) * (width - 2 * edge),
    height / 2 + ((value - (low + high) / 2) / reach) * (height - 2 * edge),
  ]);
  const [cx, cy] = points[points.length - 1];
  return svg(
    "svg",
    { class: "trend", viewBox: `0 0 ${width} ${height}`, "aria-hidden": true },
    svg("polyline", { points: points.join(" ") }),
    svg("circle", { cx, cy, r: 4 }),
  );
}

/** @param {number} y */
function across(y) {
  return { x1: LEFT, x2: WIDTH, y1: y, y2: y };
}
