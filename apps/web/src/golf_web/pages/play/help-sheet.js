// @ts-check
// The rules, the scoring, five tips and the controls.

import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { marksExample, pilesExample, runExample } from "./help-examples.js";
import { RULES } from "./settings.js";
import { openSheet } from "./sheet.js";

export function openHelp() {
  const rules = RULES.map((rule) =>
    el("li", {}, el("b", {}, say(`rule.${rule}`)), ": ", say(`rule.about.${rule}`)),
  );
  const sections = {
    rules: el("ul", {}, lines("rules", "play draw end"), rules),
    piles: pilesExample(),
    run: runExample(),
    scoring: el("ul", {}, lines("scoring", "strokes names aids daily")),
    marks: marksExample(),
    tips: el("ol", {}, lines("tips", "count taller ends look study")),
    controls: el("ul", {}, lines("controls", "card choose draw undo redo hint waste sound")),
  };
  openSheet(
    "help",
    say("help.title"),
    Object.entries(sections).map(([name, content]) => [
      el("h3", {}, say(`help.${name}.title`)),
      content,
    ]),
  );
}

/**
 * @param {string} section
 * @param {string} names
 */
function lines(section, names) {
  return names.split(" ").map((name) => el("li", {}, say(`help.${section}.${name}`)));
}
