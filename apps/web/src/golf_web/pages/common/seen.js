// @ts-check
// Looks at a stock that are taken on a page with no records: a broadcast's, or a share link's. Each
// is left as a note, which the game hands to its player as `SawStock`.

import { withStorage } from "./local-storage.js";

/** @typedef {{daily?: string, code?: string, cards?: string[]}} Look one field names the cards */

export const SEEN = "golf.seen.";
const OWN_LINK = "golf.own-link";

/** @param {Look} look */
export function noteLook(look) {
  const name = Object.values(look).flat().join("");
  withStorage((storage) => storage.setItem(SEEN + name, JSON.stringify({ v: 1, look })));
}

/** @returns {{look: Look, forget: () => unknown}[]} */
export function notedLooks() {
  const keys = withStorage(Object.keys)?.filter((key) => key.startsWith(SEEN)) ?? [];
  return keys.flatMap((key) => {
    const note = withStorage((storage) => JSON.parse(storage[key]));
    const forget = () => withStorage((storage) => storage.removeItem(key));
    return note?.v === 1 ? [{ look: note.look, forget }] : [];
  });
}

/** @param {string} link this browser's own watch link */
export function noteOwnLink(link) {
  withStorage((storage) => storage.setItem(OWN_LINK, JSON.stringify({ v: 1, link })));
}

/**
 * A player who watches their own broadcast sees nothing new.
 * @param {string} token
 */
export function isOwnLink(token) {
  return Boolean(
    withStorage((storage) => JSON.parse(storage[OWN_LINK]).link.endsWith(`/${token}`)),
  );
}
