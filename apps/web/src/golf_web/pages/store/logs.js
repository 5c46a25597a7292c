// @ts-check
// Each game's log. All are in IndexedDB, whose writes a killed page may never finish. So the latest
// few are in localStorage too, which is written before a move is shown, and which other tabs hear.

import { canLayOut } from "../table/foresight.js";
import { transact } from "./database.js";
import { namesOf, read, remove, write } from "./storage.js";
import { tellDamage, tellFailure } from "./trouble.js";

/**
 * @typedef {{type: string, [field: string]: any}} Step an event, or a wish for one
 * @typedef {object} Log
 * @property {string} id
 * @property {Step[]} events those that the engine has judged, and at least the start
 * @property {Step[]} pending the wishes that it has not
 * @property {import("../transport/types.js").Brief} [brief] missing until it has seen the log
 * @property {import("../transport/types.js").Stakes} [stakes] as they last were
 * @property {string} [review] the address that a practice game leads back to
 * @property {import("../transport/types.js").TryFrom} [practised] what opened it, and restarts it
 * @property {number} [stamp] rises with every write, so a tab knows that another has played
 */

const RECENT = 5;

let latestStamp = 0;

/**
 * One of the latest few, which include the game in hand.
 * @param {string} id
 * @returns {Log | null}
 */
export function recentLog(id) {
  return read(`log.${id}`, (log) => isSound(log) && log.id === id);
}

/** The latest first. */
export function recentLogs() {
  return latestFirst(namesOf("log").flatMap((id) => recentLog(id) ?? []));
}

/**
 * @param {string} id
 * @returns {Promise<Log | null>}
 */
export async function loadLog(id) {
  const stored = await readStored(({ logs }) => logs.getAll(id));
  return latestFirst([...stored, recentLog(id) ?? []].flat())[0] ?? null;
}

/** Those that are unfinished or not yet judged, the latest first. Practice is left out. */
export async function openLogs() {
  const stored = await readStored(({ logs }) => logs.index("open").getAll());
  const oldestFirst = latestFirst([...stored, ...recentLogs()]).reverse();
  const byId = new Map(oldestFirst.map((log) => [log.id, log]));
  return latestFirst([...byId.values()].filter(isOpen));
}

/** @param {Log} log */
export function isJudged({ brief, pending }) {
  return brief !== undefined && pending.length === 0;
}

/** @param {Log} log */
export function saveLog(log) {
  const after = Math.max(Date.now(), latestStamp + 1, (log.stamp ?? 0) + 1);
  log.stamp = latestStamp = Math.floor(after) + Math.random();
  write(`log.${log.id}`, log, { quiet: true });
  storeLogs([log]);
}

/**
 * Makes it one of the recent logs, in place of the oldest.
 * @param {Log} log
 */
export async function bringToHand(log) {
  const others = recentLogs().filter(({ id }) => id !== log.id);
  // The start page lists the unjudged ones from here.
  const spare = others.slice(RECENT - 1).filter((each) => isJudged(each) || !isOpen(each));
  write(`log.${log.id}`, log, { quiet: true });
  if (spare.length === 0 || !(await storeLogs(spare))) return;
  for (const { id, stamp } of spare) if (recentLog(id)?.stamp === stamp) remove(`log.${id}`);
}

/**
 * Into IndexedDB, unless it has a later copy. Says whether they are safely kept.
 * @param {Log[]} some
 */
export async function storeLogs(some) {
  try {
    await transact("readwrite", ({ logs }) => {
      for (const log of some.filter(({ events }) => !events[0].practice)) {
        const kept = logs.get(log.id);
        // An index holds only the records that have its key.
        const record = { ...log, open: isOpen(log) ? 1 : undefined };
        kept.onsuccess = () => kept.result?.stamp > (log.stamp ?? 0) || logs.put(record);
      }
      return logs.count("");
    });
    return true;
  } catch (error) {
    tellFailure(error);
    return false;
  }
}

/** @param {Log} log */
export function setLogAside(log) {
  remove(`log.${log.id}`);
  const isNews = tellDamage([`log ${log.id}`]).length > 0;
  return transact("readwrite", ({ logs, damaged }) => {
    if (isNews) damaged.add(log);
    return logs.delete(log.id);
  }).catch(tellFailure);
}

/**
 * @param {(stores: import("./database.js").Stores) => IDBRequest<any[]>} reading
 * @returns {Promise<Log[]>}
 */
async function readStored(reading) {
  const records = await transact("readonly", reading).catch((error) => (tellFailure(error), []));
  for (const record of records) if (!isSound(record)) setLogAside(record);
  return records.filter(isSound).map(({ open, ...log }) => log);
}

/** @param {Log} log */
function isOpen(log) {
  return !log.events[0].practice && !(isJudged(log) && log.brief?.finished);
}

/** @param {Log[]} logs */
function latestFirst(logs) {
  return logs.sort((one, other) => (other.stamp ?? 0) - (one.stamp ?? 0));
}

/** @param {any} log */
function isSound({ events, pending }) {
  const areSteps = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((step) => typeof step?.type === "string");
  return areSteps(events) && areSteps(pending) && canLayOut(events);
}
