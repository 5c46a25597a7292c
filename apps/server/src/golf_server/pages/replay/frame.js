// What a share link's page and a saved page have round the viewer.

import { carried, el, fill } from "../common/dom.js";
import { language, say } from "../common/words.js";

export const billing = carried("billing");

export function heading() {
  return [el("h1", {}, billing.title[language()]), el("p", {}, say("game.title"))];
}

export function showPage(bar, content) {
  document.title = `${say("game.title")} · ${billing.title[language()]}`;
  fill(document.getElementById("app"), el("div", { class: "page" }, bar, el("main", {}, content)));
}
