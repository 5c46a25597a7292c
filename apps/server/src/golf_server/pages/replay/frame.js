// What a share link's page and a saved page have round the viewer.

import { el, fill } from "../shared/dom.js";
import { language, say } from "../shared/words.js";

export function heading(billing) {
  return [el("h1", {}, billing.title[language()]), el("p", {}, say("game.title"))];
}

export function showPage(bar, content) {
  fill(document.getElementById("app"), el("div", { class: "page" }, bar, el("main", {}, content)));
}
