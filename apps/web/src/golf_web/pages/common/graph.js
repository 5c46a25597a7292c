// The review graph: the fewest strokes still possible after each move. It is the scrubber too.

import { el, fill, icon, svg } from "./dom.js";
import { numeral, say } from "./words.js";

const LEAST_SPAN = 4;
const LABEL_GAP = 9; // percent of the width that a cost's label needs

export function createGraph(onScrub) {
  const plot = el("div", { class: "plot", "aria-hidden": true });
  const cursor = el("div", { class: "graph-cursor" });
  const slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": say("review.graph"),
    oninput: () => onScrub(slider.valueAsNumber),
  });
  const best = el("strong");
  const element = el(
    "div",
    { class: "graph" },
    el("p", { class: "graph-title" }, say("review.graph"), best),
    el("div", { class: "graph-frame" }, plot, slider),
  );
  let drawn;

  function show(hole, at) {
    const scale = scaleOf(hole.steps);
    if (hole !== drawn) fill(plot, curve(hole.steps, scale), cursor, marks(hole, scale));
    drawn = hole;
    pin(cursor, scale.x(at), scale.y(hole.steps[at].best));
    best.textContent = numeral(hole.steps[at].best);
    slider.max = hole.steps.length - 1;
    slider.value = at;
    slider.setAttribute("aria-valuetext", say("watch.move-of", { number: at, count: slider.max }));
  }

  return { element, show };
}

/** Percentages across and down. A mistake only ever adds strokes, so the line only climbs. */
function scaleOf(steps) {
  const low = steps[0].best;
  const span = Math.max(LEAST_SPAN, steps.at(-1).best - low);
  return {
    x: (at) => (100 * at) / Math.max(1, steps.length - 1),
    y: (best) => 86 - (52 * (best - low)) / span,
  };
}

function curve(steps, { x, y }) {
  const points = steps.map(({ best }, at) => `${x(at)},${y(best)}`).join(" ");
  const line = `${points} 100,${y(steps.at(-1).best)}`;
  return svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    svg("polygon", { points: `0,100 ${line} 100,100` }),
    svg("polyline", { points: line }),
  );
}

/** A dot on each costly move and a flag on the one that lost the clear, labelled where it fits. */
function marks({ steps, lost_clear_at: lostAt }, { x, y }) {
  let labelled = -Infinity;
  return steps.map(({ best, cost }, at) => {
    if (!cost) return null;
    const fits = x(at) - labelled > LABEL_GAP;
    if (fits) labelled = x(at);
    const mark = el("div", { class: at === lostAt ? "costly lost-clear" : "costly" });
    fill(mark, at === lostAt && icon("flag"), fits && el("span", {}, `+${cost}`));
    return pin(mark, x(at), y(best));
  });
}

function pin(element, x, y) {
  element.style.setProperty("--x", `${x}%`);
  element.style.setProperty("--y", `${y}%`);
  return element;
}
