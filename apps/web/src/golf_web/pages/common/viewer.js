// Plays a replay: the table, the review graph, and the controls to move through it.

import { button, el, fill, icon, iconButton, setAvailable } from "./dom.js";
import { createGraph } from "./graph.js";
import { scorecard } from "./scorecard.js";
import { createStage, onArrows } from "./stage.js";
import { language, say } from "./words.js";

const PACE = 900;
const SPEEDS = [1, 2, 4, 0.5];
// How many moves' time a fresh deal and a result stay on show.
const LINGER = { deal: 2, result: 4 };

/**
 * `replay` is the server's. `onTry({hole, moves})` adds "Try from here"; both count from 0.
 * `from` is another viewer's `place()`, `playing` starts it off, and `notes` follow the scorecard.
 */
export function createViewer(replay, { onTry, from = 0, playing = false, notes } = {}) {
  const places = replay.holes.flatMap(({ steps }, hole) =>
    steps.map((_, moves) => ({ hole, moves })),
  );
  const indexOf = (hole, moves) => places.findIndex((place) => place.hole === hole) + moves;
  let at = from;
  let speed = SPEEDS[0];
  let timer = null;

  const graph = createGraph((moves) => seek(indexOf(places[at].hole, moves)));
  const note = el("p", { class: "move-note", "aria-live": "polite" });
  const back = iconButton("step-back", say("action.step-back"), { onclick: () => seek(at - 1) });
  const forward = iconButton("step-forward", say("action.step-forward"), {
    onclick: () => seek(at + 1),
  });
  const play = el("button", { class: "button round primary", type: "button", onclick: togglePlay });
  const pace = el("button", { class: "button round speed", type: "button", onclick: nextSpeed });
  const holes =
    replay.holes.length > 1 ? holeChooser(replay, (hole) => seek(indexOf(hole, 0))) : null;
  const branch =
    onTry && button(say("action.try-from-here"), { icon: "flag", onclick: tryFromHere });
  const mistakes = el("div", { class: "mistakes" });
  const stage = createStage(
    [note, graph.element, el("div", { class: "transport" }, holes, back, play, forward, pace)],
    [
      el("section", {}, el("h2", {}, say("action.review")), mistakes, hindsight(), branch),
      summary(replay.holes.at(-1).steps.at(-1).view, notes),
    ],
  );
  stage.element.classList.add("viewer");
  const stopArrows = onArrows((way) => seek(at + way));

  function show() {
    const { hole, moves } = places[at];
    const reviewed = replay.holes[hole];
    const step = reviewed.steps[moves];
    stage.show({ ...step.view, hint: step.better });
    graph.show(reviewed, moves);
    note.textContent = step.note[language()];
    note.classList.toggle("costly-note", step.cost > 0);
    if (mistakes.dataset.hole !== String(hole)) {
      mistakes.dataset.hole = hole;
      fill(
        mistakes,
        costlyMoves(reviewed, (number) => jumpTo(indexOf(hole, number))),
      );
    }
    if (holes) holes.value = hole;
    if (branch) setAvailable(branch, !step.view.hole_finished);
    setAvailable(back, at > 0);
    setAvailable(forward, at < places.length - 1);
    schedule(step.view.hole_finished ? LINGER.result : moves === 0 ? LINGER.deal : 1);
  }

  function schedule(beats) {
    clearTimeout(timer);
    playing &&= at < places.length - 1;
    if (playing) timer = setTimeout(() => show((at += 1)), (beats * PACE) / speed);
    const name = playing ? "pause" : "play";
    if (play.dataset.does !== name) fill(play, icon(name)).dataset.does = name;
    play.setAttribute("aria-label", say(`action.${name}`));
    pace.textContent = `${speed}×`;
    pace.setAttribute("aria-label", `${say("action.speed")} ${speed}×`);
  }

  function seek(index) {
    playing = false;
    at = Math.max(0, Math.min(index, places.length - 1));
    show();
  }

  /** On a phone the costly moves are listed below the fold, out of sight of the table. */
  function jumpTo(index) {
    seek(index);
    stage.element.scrollTo(0, 0);
  }

  function togglePlay() {
    playing = !playing;
    if (playing) at = (at + 1) % places.length;
    show();
  }

  function nextSpeed() {
    speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    schedule(1);
  }

  function tryFromHere() {
    const { hole, moves } = places[at];
    if (!replay.holes[hole].steps[moves].view.hole_finished) onTry({ hole, moves });
  }

  show();
  return {
    element: stage.element,
    place: () => at,
    stop() {
      clearTimeout(timer);
      stopArrows();
    },
  };
}

function holeChooser(replay, onChoose) {
  const name = (index) => say("table.hole", { number: index + 1 });
  return el(
    "select",
    {
      "aria-label": say("scorecard.hole"),
      onchange: (event) => onChoose(Number(event.target.value)),
    },
    replay.holes.map((_, index) => el("option", { value: index }, name(index))),
  );
}

function costlyMoves({ steps, lost_clear_at: lostAt }, onChoose) {
  const chip = ({ cost }, number) =>
    cost > 0 &&
    el(
      "button",
      { class: "button chip", type: "button", onclick: () => onChoose(number) },
      number === lostAt && icon("flag"),
      say("watch.move", { number }),
      el("strong", {}, `+${cost}`),
      number === lostAt && say("review.lost-clear-mark"),
    );
  const chips = steps.map(chip).filter(Boolean);
  return chips.length > 0 ? chips : el("p", {}, say("review.flawless"));
}

function hindsight() {
  return el("p", { class: "muted" }, say("review.hindsight"));
}

function summary(view, notes) {
  return el("section", {}, el("h2", {}, say("scorecard.title")), scorecard(view), notes);
}
