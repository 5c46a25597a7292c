// @ts-check
// The queue of what the player has asked for and has had no answer to yet.

import { foresee, isOffered, trailOf } from "./foresight.js";

/** @typedef {import("./foresight.js").Wish} Wish */

/**
 * Goes through the wishes from the last answer. The first `sent` are already on their way. Gives
 * the view to show, how many wishes it includes, and how many may be sent. One that the view does
 * not offer is taken out. It is not `sure` behind a wish that cannot be foreseen, such as the next
 * hole, and those behind that are held.
 * @param {import("./foresight.js").View} answered
 * @param {{events: Wish[], pending: Wish[]}} saved the log that was answered, and the wishes
 * @param {number} sent
 * @param {number[]} [sparks]
 */
export function lookAhead(answered, { events, pending }, sent, sparks) {
  const refused = /** @type {Wish[]} */ ([]);
  const ahead = { view: answered, shown: 0, ready: 0, refused, sure: true };
  const trail = pending.length > 0 && trailOf(events);
  while (trail && ahead.sure && ahead.ready < pending.length) {
    const wish = pending[ahead.ready];
    const offered = isOffered(ahead.view, wish);
    if (!offered && ahead.ready >= sent) {
      refused.push(...pending.splice(ahead.ready, 1));
      continue;
    }
    if (offered && wish.type === "play") wish.card = ahead.view.columns[wish.column].at(-1);
    const next = offered && foresee(ahead.view, trail, wish, sparks);
    if (next) [ahead.view, ahead.shown] = [next, ahead.shown + 1];
    ahead.sure = Boolean(next);
    ahead.ready += 1;
  }
  return { ...ahead, trail };
}

/**
 * A wish as it is asked: the event to append, at the `seq` that the page expects.
 * @param {Wish} wish
 * @param {number} seq
 */
export function intentionOf({ column, today, ...wish }, seq) {
  return { ...wish, seq };
}
