// For streaming software: the table, the score and the run counter, on nothing, and never covered.

import { el, fill } from "../common/dom.js";
import { createField } from "../common/stage.js";
import { say } from "../common/words.js";
import { Feed } from "./feed.js";
import { EMPTY } from "./notices.js";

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
  let shown;
  const feed = new Feed(token, () => {
    const view = feed.scene?.view;
    const key = EMPTY[feed.state];
    trouble.hidden = !key;
    trouble.textContent = key ? say(`${key}.title`) : "";
    if (view === shown) return;
    field.element.hidden = false;
    field.show((shown = view));
  });
  field.element.hidden = true;
  document.documentElement.classList.add("overlay");
  fill(app, main);
}
