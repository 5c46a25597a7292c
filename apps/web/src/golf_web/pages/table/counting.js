// @ts-check
// For counting cards: the waste fanned out, and the ranks left in the stock. Neither is help.

import { el, fill, picture } from "../common/dom.js";
import { cardName, say } from "../common/words.js";
import { animate } from "./card.js";

const FANNING = 12; // milliseconds from card to card

/** @param {string[]} waste the top card last */
export function fannedCards(waste) {
  const cards = waste.map((card) =>
    el("li", {}, picture(`card-${card}`), el("span", { class: "visually-hidden" }, cardName(card))),
  );
  cards.forEach((card, index) =>
    animate(card, { opacity: [0, 1], translate: ["-24px 0", "0 0"] }, { delay: index * FANNING }),
  );
  return el("ol", {}, cards);
}

export function createRankStrip() {
  const label = say("settings.rank-strip");
  const list = el("dl");
  const element = el(
    "div",
    { class: "ranks", role: "group", "aria-label": label, title: label, hidden: true },
    picture("card-back"),
    list,
  );
  let drawn = "";

  /** @param {Record<string, number> | false | undefined} left */
  function show(left) {
    element.hidden = !left;
    if (!left || drawn === JSON.stringify(left)) return;
    drawn = JSON.stringify(left);
    // An object puts the keys that are digits first.
    const ranks = [..."A23456789TJQK"].map((rank) =>
      el(
        "div",
        { class: left[rank] === 0 && "gone" },
        el("dt", {}, rank.replace("T", "10")),
        el("dd", {}, left[rank]),
      ),
    );
    fill(list, ranks);
  }

  return { element, show };
}
