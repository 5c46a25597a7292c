// @ts-check
// The waste, fanned out over a player's table.

import { openSheet } from "../blocks/sheet.js";
import { say } from "../common/words.js";
import { fannedCards } from "./counting.js";

/** @param {string[]} waste the top card last */
export function openFan(waste) {
  return openSheet("fan", say("web.fan", { count: waste.length }), fannedCards(waste));
}
