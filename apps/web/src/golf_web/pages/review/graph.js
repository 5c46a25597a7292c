// @ts-check
// A commentary's graph: mistakes lie on its line, and luck in a lane below. It is the scrubber too.

import { el, fill, svg } from "../common/dom.js";
import { language, numeral, say } from "../common/words.js";
import { isLuck, sign } from "./signs.js";

const NEAR = 14; // pixels: a finger is wider than a move

/**
 * @typedef {import("./replay.js").Commentary} Commentary
 * @typedef {{x: (step: number) => number, y: (value: number) => number}} Scale in percent
 */

/**
 * `waiting` stands in the place of a commentary that has not come.
 * @param {(step: number) => void} onScrub
 * @param {Element} waiting
 */
export function createGraph(onScrub, waiting) {
  const plot = el("div", { class: "plot", "aria-hidden": true });
  const cursor = el("div", { class: "graph-cursor" });
  const [title, figure] = [el("span"), el("strong")];
  const legend = el("p", { class: "graph-legend", "aria-hidden": true });
  let pressedAt = NaN;
  const slider = el("input", {
    type: "range",
    min: 0,
    oninput: () => onScrub(slider.valueAsNumber),
    onpointerdown: (/** @type {PointerEvent} */ event) => (pressedAt = event.clientX),
    onclick: snap,
  });
  const element = el(
    "div",
    { class: "graph" },
    el("p", { class: "graph-title" }, title, figure),
    el("div", { class: "graph-frame" }, plot, waiting, slider),
    legend,
  );
  /** @type {Commentary | null | undefined} */
  let drawn;

  /**
   * A tap close to a mark means that mark.
   * @param {MouseEvent} event
   */
  function snap({ clientX }) {
    if (!drawn || !(Math.abs(clientX - pressedAt) < 4)) return;
    const { left, width } = plot.getBoundingClientRect();
    const away = (/** @type {number} */ step) =>
      Math.abs(left + (width * step) / Number(slider.max) - clientX);
    const [nearest] = drawn.marks.map(({ step }) => step).sort((a, b) => away(a) - away(b));
    if (away(nearest) < NEAR) onScrub(nearest);
  }

  /**
   * @param {Commentary | null} commentary
   * @param {number} step
   * @param {number} last
   */
  function show(commentary, step, last) {
    const scale = scaleOf(commentary?.axis ?? [0, 1], last);
    if (commentary !== drawn) {
      fill(
        plot,
        commentary && curve(commentary, scale),
        cursor,
        commentary && spots(commentary, scale),
      );
      fill(legend, commentary && keysTo(commentary));
    }
    drawn = commentary;
    const moment = commentary?.moments[step];
    const name = commentary?.title[language()] ?? say("caddie.graph");
    element.classList.toggle("blank", !commentary);
    element.classList.toggle("with-luck", Boolean(commentary?.marks.some(isLuck)));
    pin(cursor, scale.x(step), scale.y(moment?.value ?? 0));
    fill(title, name);
    fill(figure, moment?.figure[language()]);
    Object.assign(slider, { max: last, value: step });
    slider.setAttribute("aria-label", name);
    slider.setAttribute("aria-valuetext", say("watch.move-of", { number: step, count: last }));
  }

  return { element, show };
}

/**
 * @param {number[]} axis
 * @param {number} last
 * @returns {Scale}
 */
function scaleOf(axis, last) {
  const [low, high] = [axis[0], axis[axis.length - 1]];
  return {
    x: (step) => (100 * step) / Math.max(1, last),
    y: (value) => (100 * (high - value)) / (high - low),
  };
}

/**
 * @param {Commentary} commentary
 * @param {Scale} scale
 */
function curve({ axis, moments, stops }, { x, y }) {
  const points = moments.map(({ value }, step) => `${x(step)},${y(value)}`);
  const estimated = moments.filter(({ error }) => error).length;
  /** @type {(kind: string, from: number, to?: number) => Element} */
  const stretch = (kind, from, to) =>
    svg("polyline", { class: kind, points: points.slice(from, to).join(" ") });
  return [
    axis.map((value) =>
      pin(el("div", { class: "rule" }, el("span", {}, numeral(value))), 0, y(value)),
    ),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      svg("polygon", { points: `0,100 ${points.join(" ")} ${x(points.length - 1)},100` }),
      stretch("estimated", 0, estimated + 1),
      stretch("exact", estimated),
      stops.map((step) => stretch("lost", step, step + 2)),
    ),
  ];
}

/**
 * @param {Commentary} commentary
 * @param {Scale} scale
 */
function spots({ marks, moments }, { x, y }) {
  return marks.map((mark) => {
    const placed = el("div", { class: isLuck(mark) ? "spot luck" : "spot" }, sign(mark.sign));
    return pin(placed, x(mark.step), y(moments[mark.step].value));
  });
}

/** @param {Commentary} commentary */
function keysTo({ marks }) {
  const ordered = [...marks.filter((mark) => !isLuck(mark)), ...marks.filter(isLuck)];
  const names = new Map(ordered.map((mark) => [mark.sign, mark.name[language()]]));
  return [...names].map(([name, words]) => el("span", {}, sign(name), words));
}

/**
 * @param {HTMLElement} element
 * @param {number} x
 * @param {number} y
 */
function pin(element, x, y) {
  element.style.setProperty("--x", `${x}%`);
  element.style.setProperty("--y", `${y}%`);
  return element;
}
