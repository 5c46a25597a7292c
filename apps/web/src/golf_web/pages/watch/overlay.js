// For streaming software: the table, the score and the run counter, on nothing.

import { el, fill } from "../common/dom.js";
import { isCovered } from "../common/spoilers.js";
import { say } from "../common/words.js";
import { createField } from "../table/stage.js";
import { Feed } from "./feed.js";
import { createLookNoter } from "./looks.js";
import { cover, EMPTY } from "./notices.js";

export function showOverlay(app, token) {
  const field = createField();
  const trouble = el("p", { class: "overlay-notice", role: "status", hidden: true });
  const main = el(
    "main",
    {},
    el("h1", { class: "visually-hidden" }, say("watch.title")),
    trouble,
    field.element,
  );
  const noteLook = createLookNoter(token);
  const feed = new Feed(token, show);
  let shown, covered;

  function show() {
    const { scene } = feed;
    const key = EMPTY[feed.state];
    trouble.hidden = !key;
    trouble.textContent = key ? say(`${key}.title`) : "";
    if (!scene) return;
    const { view } = scene;
    const wanted = isCovered(view, token, { isOverlay: true }) && (view.daily ?? token);
    if (wanted !== covered) fill(app, wanted ? el("main", {}, cover(view, feed, token, show)) : main);
    covered = wanted;
    if (covered) return;
    noteLook(scene);
    if (view === shown) return;
    field.element.hidden = false;
    field.show((shown = view));
  }

  field.element.hidden = true;
  document.documentElement.classList.add("overlay");
  fill(app, main);
}
