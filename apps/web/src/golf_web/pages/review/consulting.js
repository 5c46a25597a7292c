// @ts-check
// What a review has to wait for: the caddie's view of the hole on show, and a line to watch.

import { button, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";

/**
 * Asks about one hole at a time, so that leafing through a round queues no work.
 * @param {import("./study.js").Study} study
 * @param {import("./replay.js").Source} source
 * @param {() => void} redraw
 */
export function createConsulting(study, source, redraw) {
  const [text, bar] = [el("span"), el("progress", { "aria-label": say("caddie.working") })];
  const element = el("div", { class: "pondering" }, text, bar);
  const again = button(say("study.ask-again"), {
    onclick: () => [study.caddies.delete(study.hole), redraw()],
  });
  let [asking, doing] = [false, say("caddie.working")];

  /** @param {number} hole */
  async function ask(hole) {
    asking = true;
    study.hearCaddie(hole, await source.caddie(hole).catch((refusal) => refusal));
    [asking, doing] = [false, say("caddie.working")];
    bar.removeAttribute("value");
    redraw();
  }

  function show() {
    const { hole, caddies, playing, replay } = study;
    const wanted = playing && hole + 1 < replay.holes.length ? [hole, hole + 1] : [hole];
    const missing = wanted.find((each) => !caddies.has(each));
    if (!asking && missing !== undefined) ask(missing);
    const failed = caddies.get(hole) instanceof Error;
    element.hidden = Boolean(study.commentary);
    [bar.hidden, again.hidden] = [failed, element.hidden || !failed];
    fill(text, failed ? say("caddie.failed") : doing);
  }

  /** @type {(words: string, done: number) => void} */
  const showProgress = (words, done) => {
    [doing, bar.value] = [words, done];
    if (!bar.hidden) fill(text, doing);
  };

  return { element, again, show, showProgress };
}

/**
 * @param {import("./study.js").Study} study
 * @param {import("./replay.js").Source} source
 * @param {{redraw: () => void, signal: AbortSignal}} host
 */
export function createWatching(study, source, { redraw, signal }) {
  const status = el("p", { class: "muted", role: "status" });
  const control = button("", { icon: "eye", onclick: watch });
  let [latest, doing, hole] = [0, "", study.hole];

  /** The line that goes with the view on show. */
  async function watch() {
    const whose = study.lens === "caddie" ? "caddie" : "best";
    const press = ++latest;
    doing = say(whose === "caddie" ? "caddie.working" : "review.working");
    study.playing = false;
    redraw();
    const line = await source.line(hole, whose).catch((/** @type {Error} */ refusal) => refusal);
    if (press !== latest || signal.aborted) return;
    doing = line instanceof Error ? line.message : "";
    if (!(line instanceof Error)) study.watch(line);
    redraw();
  }

  function show() {
    if (study.hole !== hole || study.retry) [latest, doing, hole] = [latest + 1, "", study.hole];
    if (status.textContent !== doing) fill(status, doing);
    const name = say(study.lens === "caddie" ? "caddie.action.watch" : "caddie.action.watch-best");
    if (control.textContent !== name) control.lastElementChild?.replaceChildren(name);
  }

  return { control, status, show };
}
