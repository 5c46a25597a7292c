// @ts-check
// Watching a hole is a look at its stock, which the spectator's own game must hear of.

import { isOwnLink, noteLook } from "../common/seen.js";

/** @typedef {import("../transport/types.js").View} View */

/**
 * Gives the function to call with each scene that is shown.
 * @param {string} token
 */
export function createLookNoter(token) {
  let noted = "";
  /** @param {{view: View, dealt?: View}} scene */
  return ({ view, dealt }) => {
    const look = lookAt(view, dealt);
    if (!look || noted === JSON.stringify(look) || isOwnLink(token)) return;
    noted = JSON.stringify(look);
    noteLook(look);
  };
}

/**
 * @param {View} view
 * @param {View} [dealt] the same hole before any move
 * @returns {import("../common/seen.js").Look | null}
 */
function lookAt(view, dealt) {
  if (!dealt || view.stock_left === dealt.stock_left) return null;
  return view.daily ? { daily: view.daily } : { cards: [...dealt.columns.flat(), dealt.waste] };
}
