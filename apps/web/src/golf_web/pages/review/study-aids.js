// @ts-check
// What it takes to judge a position: the ranks left in the stock, and the waste's fan.

import { el, fill, iconButton } from "../common/dom.js";
import { say } from "../common/words.js";
import { createRankStrip, fannedCards } from "../table/counting.js";
import { layoutOf, place } from "../table/layout.js";

const SUITS = 4;

/** Lay `overlay` over a table to watch, at the table's size, and `strip` below it. */
export function createStudyAids() {
  const ranks = createRankStrip();
  const name = say("table.fan");
  const props = { class: "choosable fan-opener", type: "button", "aria-label": name, title: name };
  const opener = el("button", { ...props, "aria-expanded": false, onclick: toggleFan });
  const fan = el("div", { class: "fan over-piles", hidden: true, onclick: toggleFan });
  const overlay = el("div", { class: "card-labels" }, opener, fan);
  /** @type {string[]} */
  let waste = [];

  function toggleFan() {
    if (fan.contains(document.activeElement)) opener.focus();
    fan.hidden = !fan.hidden;
    opener.setAttribute("aria-expanded", `${!fan.hidden}`);
    drawFan();
  }

  function drawFan() {
    const title = el("b", {}, say("study.waste", { count: waste.length }));
    const head = el("div", {}, title, iconButton("close", say("action.close")));
    fill(fan, !fan.hidden && [head, fannedCards(waste)]);
  }

  /**
   * @param {string[][]} columns
   * @param {string[]} pile the whole waste, with its top card last
   */
  function show(columns, pile) {
    const seen = [...columns.flat(), ...pile];
    const left = (/** @type {string} */ rank) => SUITS - seen.filter(([r]) => r === rank).length;
    ranks.show(Object.fromEntries([..."A23456789TJQK"].map((rank) => [rank, left(rank)])));
    if (`${pile}` === `${waste}`) return;
    waste = pile;
    drawFan();
  }

  new ResizeObserver(([{ contentRect: size }]) => {
    if (size.width && size.height) place(opener, layoutOf(size.width, size.height, false).waste);
  }).observe(overlay);
  return { overlay, strip: ranks.element, show, toggleFan, isFanned: () => !fan.hidden };
}
