// @ts-check
// A puzzle's address. A link has only `/puzzle/12`; a sitting adds `/RULE/101/THEME`.

import { go } from "../screens/navigation.js";
import { RULES, setting } from "../store/settings.js";

/** @import { Pose, ShowPuzzle } from "../transport/types.js" */

/** @type {{address: string, puzzle: ShowPuzzle} | undefined} the latest that `Player` has set */
let held;

/**
 * Back never leads from one puzzle to another.
 * @param {ShowPuzzle} puzzle
 */
export function openPuzzle(puzzle) {
  go(hold(puzzle), { replace: location.hash.startsWith("#/puzzle/") });
}

/**
 * @param {ShowPuzzle} puzzle
 * @returns {string} its address
 */
export function hold(puzzle) {
  const { puzzle: name, rule = "standard", results = [], theme } = puzzle.pose;
  const address = ["/puzzle", name, rule, results.map(Number).join(""), theme].join("/");
  held = { address: address.replace(/\/+$/, ""), puzzle };
  return held.address;
}

/**
 * It is handed out once, since its words may be in another language next time.
 * @param {string} address
 */
export function puzzleAt(address) {
  const found = held?.address === address ? held.puzzle : undefined;
  held = undefined;
  return found;
}

/**
 * @param {(string | undefined)[]} parts those that follow "puzzle"
 * @returns {Pose}
 */
export function poseIn([name = "", rule = "", results = "", theme]) {
  return /** @type {Pose} */ ({
    type: "pose",
    // A chat may leave a full stop or a bracket on the end of a link.
    puzzle: name.match(/^\w{1,20}/)?.[0] ?? "0",
    rule: RULES.find((known) => known === rule) ?? setting("rule"),
    results: [...results.slice(0, 4)].map((mark) => mark === "1"),
    theme: theme || null,
  });
}
