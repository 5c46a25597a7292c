// @ts-check
// What a spectator may be shown without being asked: dailies that they have finished, and dailies
// and broadcasts that they have agreed to.

import { withStorage } from "./local-storage.js";
import { isOwnLink } from "./seen.js";

const KEY = "golf.spoilers";
const KEPT = 30;

/** @type {Record<"dailies" | "links", unknown[]>} With storage blocked, only these last. */
const allowedHere = { dailies: [], links: [] };

/**
 * A daily is covered for everybody, since anybody may want to play it. Other cards, and an overlay,
 * are covered only where the game is played: streaming software has a storage of its own.
 * @param {{daily?: string | null}} view
 * @param {string} token
 * @param {{isOverlay?: boolean}} [options]
 */
export function isCovered({ daily }, token, { isOverlay = false } = {}) {
  if (isOwnLink(token) || allowed(daily ? "dailies" : "links").includes(daily ?? token))
    return false;
  const settings = withStorage((storage) => JSON.parse(storage["golf.settings"]));
  return Boolean((daily && !isOverlay) || (settings && settings.warn_first_go !== false));
}

/**
 * @param {"dailies" | "links"} kind
 * @param {string} name a date, or a watch link's token
 */
export function allow(kind, name) {
  if (allowed(kind).includes(name)) return;
  allowedHere[kind].push(name);
  const [dailies, links] = [allowed("dailies").slice(-KEPT), allowed("links").slice(-KEPT)];
  withStorage((storage) => storage.setItem(KEY, JSON.stringify({ v: 1, dailies, links })));
}

/** @param {"dailies" | "links"} kind */
function allowed(kind) {
  const entry = withStorage((storage) => JSON.parse(storage[KEY]));
  const stored = entry?.v === 1 && Array.isArray(entry[kind]) ? entry[kind] : [];
  return [...new Set([...stored, ...allowedHere[kind]])];
}
