// @ts-check
// The ways into a replay. It shows a stock, so each goes through `Watch`, which may warn first.

import { ask, gameInHand } from "../play/player.js";
import { go } from "./navigation.js";
import { isSheet, showSheet } from "./sheets.js";

/** @type {string | undefined} the code, or the game's id, that `Watch` has just let through */
let allowed;

/** @param {import("../transport/types.js").ShowReplay} effect */
export function showReplay({ code, hole, in_hand: inHand }) {
  allowed = inHand ? gameInHand()?.id : code;
  const screen = inHand ? `/game/${allowed}/review` : `/replay/${allowed}`;
  go(hole == null ? screen : `${screen}/${hole + 1}`);
}

/**
 * For arriving at a replay's address. Null if it may be shown, and else the screen to go on to.
 * @param {{code: string} | {game: string}} replay
 * @param {string | undefined} hole as the address has it, from 1
 * @param {AbortSignal} signal
 */
export function wayToReplay(replay, hole, signal) {
  const [code, id] = "code" in replay ? [replay.code, replay.code] : ["", replay.game];
  if (allowed === id) return null;
  const index = /^[1-9]$/.test(hole ?? "") ? Number(hole) - 1 : null;
  return ask({ type: "watch", code, hole: index }, { signal }).then((answer) => {
    if (isSheet(answer)) {
      // Going on closes every sheet, so the warning comes after that.
      setTimeout(showSheet, 0, answer);
      return code ? "" : `/game/${id}`;
    }
    allowed = id;
    return location.hash;
  });
}

/** By the next visit there may be a new hole, with a first go to lose. */
export function leaveReplay() {
  allowed = undefined;
}
