// @ts-check
// The one renderer of a sheet's blocks. `golf_play.views` says what each kind is.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { markedScore, scorecardBlock } from "../table/scorecard.js";
import { actionButtons, doing } from "./actions.js";
import { calendar } from "./calendar.js";
import { graph, spread } from "./graphs.js";
import { rows } from "./rows.js";

/** @import * as wire from "../transport/types.js" */

/** @type {{[Kind in wire.Block as Kind["type"]]: (block: Kind) => unknown}} */
const DRAWINGS = {
  headline,
  figures,
  rows,
  badges,
  note: ({ text, tone = "plain" }) => el("p", { class: `note ${tone}` }, text),
  actions: ({ actions }) => actionButtons(actions),
  choice,
  field,
  pending,
  scorecard: scorecardBlock,
  spread,
  graph,
  calendar,
};

/** @param {wire.Block} block */
export function drawBlock(block) {
  const draw = /** @type {(block: wire.Block) => unknown} */ (DRAWINGS[block.type]);
  const title = "title" in block && block.type !== "calendar" && block.title;
  return el("div", { "data-block": block.type }, title ? el("h3", {}, title) : null, draw(block));
}

/** @param {wire.Headline} block */
function headline({ text, about, score, proud }) {
  return el(
    "div",
    { class: `headline${proud ? " proud" : ""}` },
    score && markedScore(score),
    el("div", {}, el("h3", {}, el("bdi", {}, text)), about ? el("p", {}, about) : null),
  );
}

/** @param {wire.Figures} block */
function figures({ figures }) {
  const cells = figures.map(({ label, value, aside }) =>
    el(
      "div",
      {},
      el("dt", {}, label),
      el("dd", {}, value),
      aside ? el("dd", { class: "aside" }, aside) : null,
    ),
  );
  return el("dl", { class: "figures", "data-count": figures.length }, cells);
}

/** @param {wire.Badges} block */
function badges({ badges }) {
  const items = badges.map(({ kind, text, proud }) =>
    el("li", { class: `${kind}-badge${proud ? " proud" : ""}` }, text),
  );
  return el("ul", { class: "badges" }, items);
}

/** @param {wire.Choice} block */
function choice({ options, chosen }) {
  const tabs = options.map(({ label, does }, index) =>
    el("button", { type: "button", "aria-pressed": index === chosen, ...doing(does) }, label),
  );
  return el("div", { class: "choice" }, tabs);
}

/** @param {wire.Field} block */
function field({ label, value, limit, submit }) {
  // `maxlength` counts UTF-16 units, and an emoji has several. The core cuts a name to its limit.
  const input = el("input", { type: "text", value, maxlength: 2 * limit, autocomplete: "off" });
  return el(
    "form",
    { class: "inline", ...doing(submit.does) },
    el("label", { class: "labelled" }, label, input),
    button(submit.label, { type: "submit", kind: submit.style }),
  );
}

/** @param {wire.Pending} block */
function pending({ text, done }) {
  const bar = el("progress", { value: done, "aria-label": text || say("web.waiting") });
  return el("div", { class: "at-work", role: "status" }, text, bar);
}
