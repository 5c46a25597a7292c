// @ts-check
// A replay with its review: the table, and beside it the graph, the words and the controls.

import { button, el, fill, setAvailable } from "../common/dom.js";
import { say } from "../common/words.js";
import { scorecard } from "../table/scorecard.js";
import { createField } from "../table/stage.js";
import { createCardLabels } from "./card-labels.js";
import { createConsulting, createWatching } from "./consulting.js";
import { createGraph } from "./graph.js";
import { createMarks } from "./marks.js";
import { createPace } from "./pace.js";
import { createStudyAids } from "./study-aids.js";
import { createHead } from "./study-head.js";
import { keyAction } from "./study-keys.js";
import { accountOf, noteOn, overview } from "./study-notes.js";
import { Study } from "./study.js";
import { createTransport } from "./transport.js";

/**
 * @typedef {import("./replay.js").Place} Place
 * @typedef {object} Options
 * @property {AbortSignal} signal stops it
 * @property {Partial<Place>} [place] where it opens
 * @property {boolean} [playing]
 * @property {unknown} [notes] they follow the scorecard
 * @property {(place: Place) => void} [onTry] adds "Try from here"
 * @property {(study: Study) => void} [onShow]
 */

/**
 * @param {import("./replay.js").Replay} replay
 * @param {import("./replay.js").Source} source
 * @param {Options} options
 */
export function createViewer(replay, source, options) {
  const { signal, onTry } = options;
  const study = new Study(replay, options.place ?? {});
  const act = (/** @type {() => void} */ change) => () => [change(), show()];
  const seek = (/** @type {number} */ step) => act(() => study.seek(step))();
  const pace = createPace(study, show, signal);

  const labels = createCardLabels((move) => act(() => study.retry?.choose(move))());
  const [marks, aids] = [createMarks(), createStudyAids()];
  const field = createField([marks.element, labels.element, aids.overlay]);
  field.element.append(aids.strip);
  const consulting = createConsulting(study, source, show);
  const watching = createWatching(study, source, { redraw: show, signal });
  const [head, transport] = [createHead(study, act), createTransport(study, act)];
  const graph = createGraph(seek, consulting.element);
  const note = el("div", { class: "move-note", "aria-live": "polite" });
  const retry = button(say("caddie.action.retry"), {
    icon: "restart",
    onclick: act(() => study.beginRetry()),
  });
  const branch = button(say("action.try-from-here"), { icon: "flag", onclick: tryFromHere });
  const account = el("section", { hidden: true });
  const addUp = button(say("study.account.title"), {
    icon: "records",
    "aria-expanded": false,
    onclick: toggleAccount,
  });
  const actions = el("div", { class: "study-actions" }, [
    consulting.again,
    retry,
    onTry && branch,
    watching.control,
    addUp,
    watching.status,
    account,
  ]);
  const whole = el("section");
  const summary = summaryOf(replay, options.notes);
  const scroller = el("div", { class: "study-scroller", tabindex: 0 }, [
    head.element,
    graph.element,
    note,
    actions,
    whole,
    summary,
  ]);
  const side = el("div", { class: "study" }, scroller, transport.element);
  const element = el("div", { class: "viewer", onmousedown: keepFocus }, field.element, side);
  /** @type {{commentary?: unknown, detour?: unknown, words?: string | null}} */
  let shown = {};

  function show() {
    if (signal.aborted) return;
    const { commentary, retry: quiz, onDetour, step } = study;
    const detour = study.line ?? quiz;
    const hadFocus = element.contains(document.activeElement);
    showTable();
    for (const part of [consulting, watching, head, transport]) part.show();
    graph.show(commentary, step, study.lastStep);
    [graph.element.hidden, whole.hidden] = [Boolean(quiz), Boolean(quiz) || !commentary];
    actions.hidden = summary.hidden = onDetour;
    retry.hidden = study.lens !== "caddie";
    setAvailable(retry, study.canRetry);
    setAvailable(branch, canTry());
    setAvailable(addUp, commentary);
    if (commentary !== shown.commentary) {
      fill(
        whole,
        commentary && (study.line ? accountOf(commentary) : overview(commentary, choose)),
      );
      fill(account, commentary && accountOf(commentary));
    }
    for (const row of whole.querySelectorAll("button"))
      row.setAttribute("aria-current", `${row.dataset.step === `${step}`}`);
    if (detour !== shown.detour) scroller.scrollTo(0, 0);
    if (hadFocus && document.activeElement?.closest("[hidden]")) scroller.focus();
    shown = { commentary, detour, words: showNote() };
    pace();
    options.onShow?.(study);
  }

  function showTable() {
    const { retry: quiz, moment } = study;
    const view = study.views[study.step];
    const told = quiz?.labels ?? moment?.labels ?? [];
    field.show({ ...view, hint: told.find(({ best }) => best)?.move });
    labels.show(view, told, quiz && !quiz.answered ? quiz.choices : []);
    marks.show(view, study.why);
    // Every move puts one card on the waste.
    aids.show(
      view.columns,
      study.views.slice(0, study.step + 1).map(({ waste }) => waste),
    );
  }

  function toggleAccount() {
    if (!study.commentary) return;
    account.hidden = !account.hidden;
    addUp.setAttribute("aria-expanded", `${!account.hidden}`);
    account.scrollIntoView({ block: "nearest" });
  }

  /** A screen reader reads it whenever it is filled, so it is filled only with news. */
  function showNote() {
    const { tone, content } = noteOn(study);
    const fresh = el("div", {}, content);
    if (fresh.textContent !== shown.words) fill(note, fresh).dataset.tone = tone;
    return fresh.textContent;
  }

  /** @param {number} step */
  function choose(step) {
    seek(step);
    note.scrollIntoView({ block: "nearest" });
  }

  function canTry() {
    return !study.onDetour && !study.views[study.step].hole_finished;
  }

  function tryFromHere() {
    if (canTry()) onTry?.(study.place);
  }

  /** @param {KeyboardEvent} event */
  function listen(event) {
    const action = keyAction(event, study, tryFromHere, aids);
    if (!action) return;
    event.preventDefault();
    act(action)();
  }

  document.addEventListener("keydown", listen, { signal });
  if (options.playing) study.playing = study.canStep(1);
  show();
  return { element, study, show, showProgress: consulting.showProgress };
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {unknown} notes
 */
function summaryOf({ holes }, notes) {
  const card = scorecard(holes[holes.length - 1].steps.slice(-1)[0].view);
  const keys = el("p", { class: "muted keys" }, say("study.keys"));
  return el("section", {}, el("h2", {}, say("scorecard.title")), card, notes, keys);
}

/**
 * A click must not leave the focus on a button, or Space would press it again instead of playing.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  if (/** @type {Element} */ (event.target).closest("button")) event.preventDefault();
}
