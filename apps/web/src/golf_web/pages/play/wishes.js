// The queue of what the player has asked for and the server has not yet answered.

import { foresee, isOffered } from "./foresight.js";

/**
 * Goes through the wishes from the server's last view. The first `sent` are already on their way.
 * Gives the view to show, how many wishes it includes, and how many may be sent. A play behind a
 * draw or an undo is held until that is answered; one that the view does not offer is taken out.
 */
export function lookAhead(answered, wishes, sent, sparks) {
  const ahead = { view: answered, shown: 0, ready: 0, refused: [], sure: true };
  while (ahead.ready < wishes.length) {
    const wish = wishes[ahead.ready];
    if (wish.type === "play" && !ahead.sure) break;
    const current = ahead.shown === ahead.ready;
    const offered = current && isOffered(ahead.view, wish);
    if (current && !offered && ahead.ready >= sent) {
      ahead.refused.push(...wishes.splice(ahead.ready, 1));
      continue;
    }
    if (offered && wish.type === "play") wish.card = ahead.view.columns[wish.column].at(-1);
    const next = offered && foresee(ahead.view, wish, sparks);
    if (next) [ahead.view, ahead.shown] = [next, ahead.shown + 1];
    ahead.sure = Boolean(next?.waste);
    ahead.ready += 1;
  }
  return ahead;
}

/** A wish as the server takes it: the event to append, at the `seq` that the page expects. */
export function intentionOf({ column, today, ...wish }, seq) {
  return { ...wish, seq };
}
