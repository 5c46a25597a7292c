// @ts-check
// A place in a review, as the end of an address: `HOLE/MOVES/VIEW`. Holes count from 1 there.

/** @typedef {import("./replay.js").Place} Place */

/** @param {Place} place */
export function addressOf({ hole, step, lens }) {
  return `${hole + 1}/${step}/${lens}`;
}

/**
 * What is left out or makes no sense is left to the viewer.
 * @param {string[]} parts
 * @returns {Partial<Place>}
 */
export function placeIn([hole = "", step = "", lens]) {
  return {
    hole: /^[1-9]\d*$/.test(hole) ? Number(hole) - 1 : undefined,
    step: /^\d+$/.test(step) ? Number(step) : undefined,
    lens: lens === "hindsight" ? lens : undefined,
  };
}
