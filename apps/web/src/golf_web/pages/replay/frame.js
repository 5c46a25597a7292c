// What a share link's page and a saved page have round the viewer.

import { carried, el, fill } from "../common/dom.js";
import { language, say } from "../common/words.js";

export const preview = carried("preview");

export function heading() {
  return [el("h1", {}, preview.title[language()]), el("p", {}, say("game.title"))];
}

export function showPage(bar, content) {
  document.title = `${say("game.title")} · ${preview.title[language()]}`;
  fill(document.getElementById("app"), el("div", { class: "page" }, bar, el("main", {}, content)));
}
