// @ts-check
// What is noted where no Player can be asked: a friend's link that was opened before the engine or on
// a server's share page, and a look at a stock on a spectator's page.

import { notedLooks } from "../common/seen.js";
import { send } from "../transport/server.js";
import { factsAreKept } from "./journal.js";
import { namesOf, remove, write } from "./storage.js";

/** @param {string} name an entry's */
export function isNote(name) {
  return /^(opened|seen)\./.test(name);
}

/** @param {string} link */
export function leaveLink(link) {
  write(`opened.${link}`, {});
}

/** @param {AbortSignal} signal */
export async function takeNotes(signal) {
  for (const { look, forget } of notedLooks())
    if (await isDoneWith(send({ ...look, type: "saw-stock" }, { signal }))) forget();
  for (const link of namesOf("opened"))
    if (await isDoneWith(send({ type: "keep" }, { content: link, signal })))
      remove(`opened.${link}`);
}

/**
 * A note that is refused would be refused for ever, and its own screen has said why.
 * @param {Promise<unknown>} reply
 */
function isDoneWith(reply) {
  return reply.then(factsAreKept, ({ isPassing }) => !isPassing);
}
