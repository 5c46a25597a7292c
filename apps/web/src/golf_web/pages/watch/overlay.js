// For streaming software: the table, the score and the run counter, on nothing, and never covered.

import { el, fill } from "../common/dom.js";
import { createField } from "../common/stage.js";
import { say } from "../common/words.js";
import { Feed } from "./feed.js";

export function showOverlay(app, token) {
  const field = createField();
  const main = el(
    "main",
    { hidden: true },
    el("h1", { class: "visually-hidden" }, say("watch.title")),
    field.element,
  );
  let shown;
  const feed = new Feed(token, () => {
    const view = feed.scene?.view;
    if (view === shown) return;
    main.hidden = false;
    field.show((shown = view));
  });
  document.documentElement.classList.add("overlay");
  fill(app, main);
}
