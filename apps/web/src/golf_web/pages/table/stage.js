// A table to watch, with its figures and result, and panels beside or below it.

import { el, fill, picture } from "../common/dom.js";
import { resultName, say, toParText } from "../common/words.js";
import { createHud } from "./hud.js";
import { moveText } from "./narration.js";
import { marked } from "./scorecard.js";
import { createTable } from "./table.js";

/** On a phone, the table and `controls` fill the screen, and `notes` follow below. */
export function createStage(controls, notes) {
  const field = createField();
  const element = el(
    "div",
    { class: "stage" },
    el(
      "div",
      { class: "stage-main" },
      field.element,
      el("div", { class: "stage-controls" }, controls),
    ),
    el("div", { class: "stage-notes", tabindex: 0 }, notes),
  );
  return { element, show: field.show };
}

/** `overlay` is laid over the table, at the table's own size. */
export function createField(overlay) {
  const table = createTable();
  const hud = createHud();
  const result = el("div", { class: "result-place" });
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const element = el(
    "div",
    { class: "field" },
    // A course of its own keeps the green under the piles, whatever room the panels take.
    picture("course-wide", "backdrop"),
    hud.element,
    el("div", {}, table.element, overlay, result),
    spoken,
  );

  function show(view) {
    table.show(view);
    hud.show(view);
    spoken.textContent = moveText(view);
    const plaque = view.hole_finished ? plaqueOf(view) : null;
    if (result.textContent !== (plaque?.textContent ?? "")) fill(result, plaque);
  }

  return { element, show };
}

function plaqueOf(view) {
  if (view.totals) return roundPlaqueOf(view);
  const hole = view.scorecard.at(-1);
  const score =
    view.hole_count > 1
      ? `${say("scorecard.total")} ${say("score.strokes", { count: view.strokes })}`
      : say("score.strokes", { count: hole.strokes });
  return el(
    "div",
    { class: "plaque", "data-result": hole.result },
    marked(hole),
    el(
      "div",
      {},
      el("strong", {}, resultName(hole)),
      el("p", {}, `${score} · ${toParText(view.to_par)}`),
    ),
  );
}

function roundPlaqueOf(view) {
  const { longest_run, undos, hints } = view.totals;
  const figures = { "longest-run": longest_run, undos, hints };
  const par = say("score.par", { count: view.par * view.hole_count });
  return el(
    "div",
    { class: "plaque whole-round" },
    el("strong", {}, toParText(view.to_par)),
    el("p", {}, `${say("score.strokes", { count: view.strokes })} · ${par}`),
    el(
      "dl",
      {},
      Object.entries(figures).map(([name, value]) =>
        el("div", {}, el("dt", {}, say(`figure.${name}`)), el("dd", {}, value)),
      ),
    ),
  );
}

/** ← and → step, wherever the focus is but on a control that uses them. Returns how to stop. */
export function onArrows(step) {
  function listen(event) {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.code];
    const taken =
      event.altKey || event.ctrlKey || event.metaKey || event.target.closest("input, select");
    if (!way || taken) return;
    event.preventDefault();
    step(way);
  }
  document.addEventListener("keydown", listen);
  return () => document.removeEventListener("keydown", listen);
}
