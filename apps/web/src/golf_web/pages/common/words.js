// Says things in the visitor's language, from the catalogue that the document carries.

import { carried } from "./dom.js";
import { looks, setLooks } from "./looks.js";

const catalogue = carried("catalogue");
const listeners = [];
const wishes = [
  new URLSearchParams(location.search).get("lang"),
  looks.language,
  ...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()),
];
let current = wishes.find((wish) => wish === "ko" || wish === "en") ?? "en";
document.documentElement.lang = current;

export function language() {
  return current;
}

export function setLanguage(chosen) {
  document.documentElement.lang = current = chosen;
  setLooks({ language: chosen });
  for (const listener of listeners) listener();
}

/** Elements are worded when they are made, so a page builds itself again from here. */
export function onLanguage(listener) {
  listeners.push(listener);
}

export function say(key, blanks = {}) {
  const entry = catalogue[key];
  const text = (current === "en" && Math.abs(blanks.count) === 1 && entry.one) || entry[current];
  return text.replace(/\{(\w+)[^}]*\}/g, (_, name) =>
    typeof blanks[name] === "number" ? numeral(blanks[name]) : blanks[name],
  );
}

export function cardName(card) {
  const [rank, suit] = card;
  const named = `card.rank.${rank}` in catalogue ? say(`card.rank.${rank}`) : rank;
  return say("card.name", { rank: named, suit: say(`card.suit.${suit}`) });
}

/** A card as it is on the table: "10♥" for "TH". */
export function asPrinted(card) {
  const [rank, suit] = card;
  return rank.replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(suit)];
}

/** A finished hole's golf name: "Birdie", or "+4". */
export function resultName(hole) {
  return hole.result === "over" ? signed(hole.to_par) : say(`result.${hole.result}`);
}

export function toParText(toPar) {
  if (toPar === 0) return say("score.even");
  return say(toPar < 0 ? "score.under" : "score.over", { count: Math.abs(toPar) });
}

export function numeral(number) {
  return String(number).replace("-", "−");
}

/** A score against par, as a leaderboard has it: −2, E, +3. */
export function signed(toPar) {
  return toPar > 0 ? `+${toPar}` : numeral(toPar || "E");
}

/** The game's number or date if the view tells it, and otherwise its mode. */
export function courseName(view) {
  if (view.daily) return say("course.daily", { date: view.daily });
  if (view.round) return say("course.round", { number: view.round });
  if (view.deal && view.hole_count === 1) return say("course.deal", { number: view.deal });
  return say(`mode.${view.mode}`);
}
