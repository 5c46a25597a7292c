// The rules, the scoring, the controls and five tips.

import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { RULES } from "./settings.js";
import { openSheet } from "./sheet.js";

const SECTIONS = {
  rules: ["play", "draw", "end"],
  scoring: ["strokes", "names", "aids", "daily"],
  tips: ["count", "taller", "ends", "look", "study"],
  controls: ["card", "choose", "draw", "undo", "redo", "hint", "sound"],
};

export function openHelp() {
  const sections = Object.entries(SECTIONS).map(([name, lines]) => [
    el("h3", {}, say(`help.${name}.title`)),
    el(
      name === "tips" ? "ol" : "ul",
      {},
      lines.map((line) => el("li", {}, say(`help.${name}.${line}`))),
      name === "rules" &&
        RULES.map((rule) =>
          el("li", {}, el("b", {}, say(`rule.${rule}`)), ": ", say(`rule.about.${rule}`)),
        ),
    ),
  ]);
  openSheet("help", say("help.title"), sections);
}
