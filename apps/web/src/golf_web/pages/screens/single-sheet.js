// @ts-check
// Choosing a single hole.

import { complaint, dotted, row } from "../blocks/controls.js";
import { openSheet } from "../blocks/sheet.js";
import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { perform } from "./perform.js";

/** @param {import("../transport/types.js").Rule} rule */
export function openSingle(rule) {
  const refused = complaint();
  /** @param {object} how */
  const deal = (how) => perform({ type: "new-deal", rule, ...how }, { refused: refused.tell });
  /** @param {string} difficulty */
  const graded = (difficulty) =>
    button(say(`difficulty.${difficulty}`), { onclick: () => deal({ difficulty }) });
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "1 – 2147483647",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    deal({ type: "typed-deal", typed: number.value });
  };
  openSheet(
    "single",
    dotted(say("mode.single"), say(`rule.${rule}`)),
    row("play", say("action.random-deal"), null, { onclick: () => deal({}) }),
    el(
      "div",
      { class: "labelled", role: "group", "aria-label": say("difficulty.title") },
      say("difficulty.title"),
      el("div", { class: "difficulties" }, ["easy", "medium", "hard"].map(graded)),
    ),
    el(
      "form",
      { class: "inline", onsubmit },
      el("label", { class: "labelled" }, say("action.numbered-deal"), number),
      button(say("action.start"), { kind: "primary", type: "submit" }),
    ),
    refused.element,
  );
}
