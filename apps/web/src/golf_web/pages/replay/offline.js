// @ts-check
// A saved page: the viewer takes the place of the plain scorecard, with no server behind it.

import { carried, el, picture } from "../common/dom.js";
import { bar } from "../common/page.js";
import { guardPresses } from "../common/shield.js";
import { language, onLanguage, say } from "../common/words.js";
import { createViewer } from "../review/viewer.js";
import { heading, preview, showPage } from "./frame.js";

const [replay, studies] = [carried("replay"), carried("studies")];
/** @type {import("../review/replay.js").Source} */
const source = {
  caddie: async (hole) => studies[hole].caddie ?? leftOut(),
  line: async (hole, whose) => studies[hole].lines[whose] ?? leftOut(),
};
let left = new AbortController();
/** @type {import("../review/study.js").Study | undefined} */
let study;

function leftOut() {
  return Promise.reject(new Error(say("study.left-out")));
}

function show() {
  const notes = [
    el("p", {}, preview.summary[language()]),
    el("p", { class: "muted" }, say("watch.code")),
    el("p", { class: "code" }, preview.code),
  ];
  left.abort();
  left = new AbortController();
  const place = study?.place ?? { lens: studies[0].caddie ? "caddie" : "hindsight" };
  const viewer = createViewer(replay, source, { signal: left.signal, place, notes });
  study = viewer.study;
  showPage(bar(el("div", { class: "home-link" }, picture("logo")), heading()), viewer.element);
}

guardPresses();
onLanguage(show);
show();
