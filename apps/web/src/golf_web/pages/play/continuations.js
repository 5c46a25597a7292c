// @ts-check
// Unfinished games on the start screen: the most pressing, and a way to all the others.

import { button } from "../common/dom.js";
import { say } from "../common/words.js";
import { dotted, row } from "./controls.js";
import { live } from "./live.js";
import { go } from "./navigation.js";
import { openSheet } from "./sheet.js";

/** @typedef {import("./reports.js").Continuation} Continuation */

/** @param {Continuation[]} games */
export function continuations(games) {
  const [first, ...others] = games;
  if (!first) return [];
  const all = () => openSheet("unfinished", say("more.unfinished"), games.map(listed));
  return [
    row("forward", say("action.continue"), dotted(nameOf(first), first.progress), {
      class: "row continue",
      onclick: () => go(`/game/${first.id}`),
    }),
    others.length > 0 &&
      button(say("more.all-unfinished", { count: games.length }), { kind: "more", onclick: all }),
  ];
}

/** @param {Continuation} game */
function listed(game) {
  const name = live.on ? game.title : game.number || game.title;
  return row("play", name, game.progress, { onclick: () => go(`/game/${game.id}`) });
}

/** @param {Continuation} game */
function nameOf({ title, number, mode }) {
  return (mode === "single" && !live.on && number) || title;
}
