// A saved page: the viewer takes the place of the plain scorecard, with no server behind it.

import { carried, el, picture } from "../common/dom.js";
import { bar } from "../common/page.js";
import { createViewer } from "../common/viewer.js";
import { language, onLanguage, say } from "../common/words.js";
import { preview, heading, showPage } from "./frame.js";

const replay = carried("replay");
let viewer = null;

function show() {
  const notes = [
    el("p", {}, preview.summary[language()]),
    el("p", { class: "muted" }, say("watch.code")),
    el("p", { class: "code" }, preview.code),
  ];
  viewer?.stop();
  viewer = createViewer(replay, { from: viewer?.place(), notes });
  showPage(bar(el("div", { class: "home-link" }, picture("logo")), heading()), viewer.element);
}

onLanguage(show);
show();
