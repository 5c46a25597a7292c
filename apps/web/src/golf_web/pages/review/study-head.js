// @ts-check
// Above the graph: the two views and a round's holes, or on a detour its name and the way back.

import { button, el, fill, iconButton } from "../common/dom.js";
import { language, say } from "../common/words.js";

/**
 * @param {import("./study.js").Study} study
 * @param {(change: () => void) => () => void} act
 */
export function createHead(study, act) {
  const lenses = /** @type {const} */ (["caddie", "hindsight"]);
  const tabs = lenses.map((lens) =>
    button(say(`caddie.view.${lens}`), {
      kind: "quiet",
      "data-repeats": true,
      onclick: act(() => (study.lens = lens)),
    }),
  );
  const names = study.replay.holes.map((_, hole) => say("table.hole", { number: hole + 1 }));
  const holes = el(
    "select",
    { "aria-label": say("scorecard.hole"), onchange: act(openChosen) },
    names.map((name, value) => el("option", { value }, name)),
  );
  const views = el(
    "div",
    { class: "lenses", role: "group", "aria-label": say("study.views") },
    tabs,
  );
  const title = el("h2");
  const leave = iconButton("close", say("action.close"), { onclick: act(() => study.endDetour()) });
  const element = el("div", { class: "study-head" }, views, holes, title, leave);

  function openChosen() {
    study.playing = false;
    study.openHole(Number(holes.value));
  }

  function show() {
    const { onDetour, retry, line } = study;
    [views.hidden, holes.hidden] = [onDetour, onDetour || names.length === 1];
    title.hidden = leave.hidden = !onDetour;
    element.classList.toggle("detour", onDetour);
    tabs.forEach((tab, at) => tab.setAttribute("aria-pressed", `${lenses[at] === study.lens}`));
    tabs[0].classList.toggle("thinking", !study.caddies.has(study.hole));
    holes.value = `${study.hole}`;
    const count = retry && say("study.retry.title", { number: retry.number, count: retry.count });
    fill(title, count ?? line?.commentary.headline[language()]);
  }

  return { element, show };
}
