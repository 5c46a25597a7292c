// @ts-check
// What this browser remembers of being live: its link, and the broadcast that is on.

import { read, remove, write } from "../store/storage.js";

const JOINED = "golf.broadcast";
const SECRET_BYTES = 32;
// A tab that is restored after longer than this does not go live again.
const LAPSE = 3600_000;

/**
 * @typedef {{secret: string, game?: string, number: number}} Link it last showed `game`
 * @typedef {{id: string, game: string | null, at: number}} Broadcast
 */

/** @returns {Link} */
export function keptLink() {
  return entry("link", isLink) ?? newLink();
}

export function newLink() {
  const link = { secret: randomHex(SECRET_BYTES), number: 0 };
  write("link", link);
  return link;
}

/** @param {{game?: string, number: number}} count */
export function keepCount(count) {
  write("link", { ...keptLink(), ...count });
}

/** @returns {Broadcast | null} */
export function keptBroadcast() {
  return entry("broadcast", ({ id }) => typeof id === "string");
}

export function newBroadcast() {
  const id = randomHex(8);
  write("broadcast", { id, game: null, at: Date.now() });
  return id;
}

/** @param {string | null} game the one that spectators see */
export function keepBroadcasting(game) {
  write("broadcast", { ...keptBroadcast(), game, at: Date.now() });
}

export function forgetBroadcast() {
  remove("broadcast");
}

/** The broadcast that this tab was part of before it was reloaded. */
export function joinedBefore() {
  const isRecent = Date.now() - (keptBroadcast()?.at ?? 0) < LAPSE;
  return isRecent ? inThisTab((tab) => tab.getItem(JOINED)) : null;
}

/** @param {string} id */
export function keepJoined(id) {
  inThisTab((tab) => tab.setItem(JOINED, id));
}

/**
 * @template T
 * @param {(tab: Storage) => T} action
 */
function inThisTab(action) {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}

/** @type {(name: string, isSound: (entry: any) => boolean) => any} */
const entry = /** @type {any} */ (read);

/** @param {Link} link */
function isLink({ secret, number }) {
  return /^[0-9a-f]{64}$/.test(secret) && Number.isInteger(number);
}

/** @param {number} length in bytes */
function randomHex(length) {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
