// @ts-check
// What this browser keeps for the player: each game's log, the results, and friends' results.

import { namesOf, read, remove, setAside, write } from "./storage.js";

/**
 * @typedef {import("./reports.js").GameResult} GameResult
 * @typedef {import("./reports.js").FriendResult} FriendResult
 * @typedef {object} SavedGame
 * @property {string} id
 * @property {any[]} events
 * @property {any[]} pending the wishes not yet answered
 * @property {import("./reports.js").Brief} brief
 * @property {string} [review] the address that a practice game leads back to
 * @property {number} [stamp] changes with every write, so a tab knows that another has played
 */

/**
 * @param {string} id
 * @returns {SavedGame | null}
 */
export function savedGame(id) {
  const saved = read(`game.${id}`, isSoundGame);
  return saved && { ...saved, id };
}

/** @param {SavedGame} saved */
export function saveGame(saved) {
  const { id, ...entry } = Object.assign(saved, { stamp: Math.random() });
  write(`game.${id}`, entry, () => dropFinished(id));
}

/** @param {string} id */
export function setGameAside(id) {
  setAside(`game.${id}`);
}

export function savedGames() {
  return namesOf("game").flatMap((id) => savedGame(id) ?? []);
}

/**
 * @param {string} id
 * @returns {GameResult | null}
 */
export function savedResult(id) {
  return read(`result.${id}`, ({ outcome }) => outcome?.id === id);
}

/** @param {GameResult} result */
export function saveResult(result) {
  write(`result.${result.outcome.id}`, result, () => dropFinished(result.outcome.id));
}

/** @param {string} id */
export function setResultAside(id) {
  setAside(`result.${id}`);
}

export function savedResults() {
  return namesOf("result").flatMap((id) => savedResult(id) ?? []);
}

export function hasResults() {
  return namesOf("result").length > 0;
}

/** @returns {(FriendResult & {key: string})[]} */
export function savedFriends() {
  return namesOf("friend").flatMap((key) => {
    const friend = read(`friend.${key}`, ({ course }) => typeof course === "string");
    return friend ? { ...friend, key } : [];
  });
}

/** @param {import("./reports.js").Changes} changes */
export function storeChanges({ results = [], friends = {} }) {
  for (const [key, friend] of Object.entries(friends)) {
    if (friend) write(`friend.${key}`, friend);
    else remove(`friend.${key}`);
  }
  results.forEach(saveResult);
}

/**
 * Results are kept apart, so the records lose nothing when an old log goes.
 * @param {string} except
 */
function dropFinished(except) {
  for (const { id, brief } of savedGames())
    if (brief.finished && id !== except) remove(`game.${id}`);
}

/** @param {any} saved */
function isSoundGame({ events, pending, brief }) {
  const isLog = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((item) => typeof item?.type === "string");
  return isLog(events) && events.length > 0 && isLog(pending) && typeof brief?.mode === "string";
}
