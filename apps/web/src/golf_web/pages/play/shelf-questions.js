// @ts-check
// Asks golf_play about the shelf, and stores whatever it changes.

import { today } from "./dates.js";
import { mend } from "./mending.js";
import { ask, bytesOf, withRetry } from "./server.js";
import { partsFor } from "./shelf-parts.js";
import { savedFriends, savedGames, savedResult, savedResults, storeChanges } from "./shelf.js";
import { setAside } from "./storage.js";

/** @typedef {import("./line.js").Ask} Ask */

const ENTRIES_AT_ONCE = 200;
const STORED = {
  // A move that was made out of reach of the server is a move all the same.
  games: () =>
    savedGames().map(({ brief, pending }) => (pending.length ? { ...brief, moved: true } : brief)),
  results: savedResults,
  friends: savedFriends,
};

/**
 * Resolves with the answer's value. It waits out a lost connection until `signal` aborts.
 * @param {Ask} request
 * @param {object} [options]
 * @param {AbortSignal} [options.signal]
 * @param {Uint8Array} [options.content] a chat or a records file
 * @param {{id: string, ask: typeof ask}} [options.game] for a question about the game in hand
 * @returns {Promise<any>}
 */
export async function askShelf(request, { signal, content, game } = {}) {
  for (;;) {
    await mend();
    const { parts, answer } = await withRetry(async () => {
      const parts = partsFor(request, STORED, { today: today(), game: game?.id });
      const upload = uploadOf(parts, content);
      return { parts, answer: await (game ? game.ask(request, upload) : ask(request, upload)) };
    }, signal);
    const { value, changes = {}, damaged = {} } = answer;
    if (isOvertaken(changes, parts)) continue;
    setDamagedAside(damaged, parts);
    await storeInSlices(changes);
    return value;
  }
}

/**
 * The upload for a wish, or for another request whose answer changes nothing on the shelf.
 * @param {Ask} request
 * @param {string} [game]
 */
export function shelfFor(request, game) {
  return uploadOf(partsFor(request, STORED, { today: today(), game }));
}

/**
 * @param {import("./shelf-parts.js").Parts} parts
 * @param {Uint8Array} content
 */
function uploadOf(parts, content = new Uint8Array()) {
  const friends = parts.friends?.map(({ key, ...friend }) => friend);
  const line = bytesOf(`${JSON.stringify({ ...parts, friends })}\n`);
  const upload = new Uint8Array(line.length + content.length);
  upload.set(line);
  upload.set(content, line.length);
  return upload;
}

/**
 * A long chat brings thousands, and the screen must not stand still for them.
 * @param {import("./reports.js").Changes} changes
 */
async function storeInSlices({ results = [], friends = {} }) {
  const keyed = Object.entries(friends);
  for (let from = 0; from < Math.max(results.length, keyed.length); from += ENTRIES_AT_ONCE) {
    if (from > 0) await new Promise((resolve) => setTimeout(resolve));
    const to = from + ENTRIES_AT_ONCE;
    const some = Object.fromEntries(keyed.slice(from, to));
    storeChanges({ results: results.slice(from, to), friends: some });
  }
}

/**
 * Whether a hole was finished meanwhile, whose result these changes would write over.
 * @param {import("./reports.js").Changes} changes
 * @param {import("./shelf-parts.js").Parts} sent
 */
function isOvertaken({ results = [] }, sent) {
  const before = new Map(sent.results?.map((result) => [result.outcome.id, result]));
  return results.some(
    ({ outcome: { id } }) =>
      JSON.stringify(before.get(id) ?? null) !== JSON.stringify(savedResult(id)),
  );
}

/**
 * @param {Record<string, number[] | undefined>} damaged places in each of the lists that were sent
 * @param {import("./shelf-parts.js").Parts} sent
 */
function setDamagedAside(damaged, { games = [], results = [], friends = [] }) {
  for (const place of damaged.games ?? []) setAside(`game.${games[place].id}`);
  for (const place of damaged.results ?? []) setAside(`result.${results[place].outcome.id}`);
  for (const place of damaged.friends ?? []) setAside(`friend.${friends[place].key}`);
}
