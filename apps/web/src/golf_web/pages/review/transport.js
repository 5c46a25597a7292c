// @ts-check
// The row that moves a replay. It stays under the thumb, whatever is said above it.

import { button, el, fill, icon, iconButton, setAvailable } from "../common/dom.js";
import { language, say } from "../common/words.js";

/**
 * @param {import("./study.js").Study} study
 * @param {(change: () => void) => () => void} act makes a listener that redraws after `change`
 */
export function createTransport(study, act) {
  const stepper = (/** @type {string} */ name, /** @type {number} */ way) =>
    iconButton(name, say(`action.${name}`), { onclick: act(() => step(study, way)) });
  const [back, forward] = [stepper("step-back", -1), stepper("step-forward", 1)];
  const round = (/** @type {string} */ kind, /** @type {() => void} */ change) =>
    el("button", { class: `button round ${kind}`, type: "button", onclick: act(change) });
  const play = round("primary", () => study.togglePlay());
  const pace = round("speed", () => study.nextSpeed());
  const onward = button("", { kind: "onward", onclick: act(goOn) });
  const moving = [back, play, forward, pace];
  const element = el("div", { class: "transport" }, moving, onward);

  function goOn() {
    if (study.retry) study.goOnWithRetry();
    else if (study.line) study.endDetour();
    else study.seekStop();
  }

  function onwardLabel() {
    const { retry, line, commentary } = study;
    if (line || retry?.done) return say("study.back");
    if (retry && !retry.answered) return say("caddie.action.show-answer");
    return commentary?.next_stop?.[language()] ?? say("caddie.action.next-mistake");
  }

  function show() {
    const name = study.playing ? "pause" : "play";
    if (play.dataset.icon !== name) fill(play, icon(name)).dataset.icon = name;
    play.setAttribute("aria-label", say(`action.${name}`));
    pace.textContent = `${study.speed}×`;
    pace.setAttribute("aria-label", `${say("action.speed")} ${study.speed}×`);
    setAvailable(back, study.canStep(-1));
    setAvailable(forward, study.canStep(1));
    for (const control of moving) control.hidden = Boolean(study.retry);
    if (onward.textContent !== onwardLabel()) fill(onward, onwardLabel());
    onward.classList.toggle("primary", Boolean(study.retry?.answered));
    onward.toggleAttribute("data-repeats", !study.onDetour);
    setAvailable(onward, study.onDetour || study.commentary?.stops.length);
  }

  return { element, show };
}

/**
 * @param {import("./study.js").Study} study
 * @param {number} way
 */
export function step(study, way) {
  study.playing = false;
  study.stepBy(way);
}
