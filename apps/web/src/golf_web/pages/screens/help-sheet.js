// @ts-check
// The rules, the scoring, the tips and the controls.

import { doing } from "../blocks/actions.js";
import { openSheet } from "../blocks/sheet.js";
import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { RULES } from "../store/settings.js";
import { marksExample, pilesExample, runExample } from "./help-examples.js";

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
    "first-go": el("ul", {}, lines("first-go", "what kept lost after")),
    tips: el(
      "ol",
      {},
      ["stop", "ranks"].map(withPuzzle),
      lines("tips", "count taller ends look study"),
    ),
    controls: el("ul", {}, lines("controls", "card choose draw undo redo hint waste sound")),
  };
  openSheet(
    "help",
    say("help.title"),
    Object.entries(sections).map(([name, content]) => [
      el("h3", {}, say(`help.${name}.title`)),
      content,
    ]),
    about(),
  );
}

/** @param {string} tip */
function withPuzzle(tip) {
  const props = { icon: "target", kind: "tip", ...doing({ type: "pose", puzzle: tip }) };
  return el("li", {}, say(`help.tips.${tip}`), button(say(`range.try.${tip}`), props));
}

function about() {
  const version = document.querySelector("meta[name=golf-version]")?.getAttribute("content") ?? "";
  const licences = el("a", { href: "licences.txt", target: "_blank" }, say("help.licences"));
  return el("p", { class: "muted" }, say("help.version", { version }), " · ", licences);
}

/**
 * @param {string} section
 * @param {string} names
 */
function lines(section, names) {
  return names.split(" ").map((name) => el("li", {}, say(`help.${section}.${name}`)));
}
