// @ts-check
// Choosing a single hole.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { complaint, dotted, row } from "./controls.js";
import { begin } from "./openings.js";
import { openSheet } from "./sheet.js";

/** @param {string} rule */
export function openSingle(rule) {
  const refused = complaint();
  /** @param {object} how */
  const deal = (how) => begin({ type: "new-deal", rule, ...how }).catch(refused.tell);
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
    row("flag", say("action.clearable-deal"), null, { onclick: () => deal({ clearable: true }) }),
    el(
      "form",
      { class: "inline", onsubmit },
      el("label", { class: "labelled" }, say("action.numbered-deal"), number),
      button(say("action.start"), { kind: "primary", type: "submit" }),
    ),
    refused.element,
  );
}
