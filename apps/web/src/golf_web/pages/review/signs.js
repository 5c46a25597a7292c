// @ts-check
// The signs of a review. Each has a shape or a size of its own, so that colour is never needed.

import { el, icon } from "../common/dom.js";

/** @type {Record<string, string>} */
const ICONS = { lucky: "star", unlucky: "rain", "lost-clear": "flag" };
/** @type {Record<string, string>} */
const LETTERS = { mistake: "!", blunder: "!!" };

/** @param {string} name */
export function sign(name) {
  const props = { class: `sign ${name}`, "aria-hidden": true, "data-letters": LETTERS[name] };
  return el("span", props, name in ICONS && icon(ICONS[name]));
}

/** @param {import("./replay.js").Mark} mark */
export function isLuck({ sign }) {
  return sign.endsWith("lucky");
}
