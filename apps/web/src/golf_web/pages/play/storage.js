// @ts-check
// Versioned entries in localStorage. What the browser will not keep is kept until the page closes.

import { say } from "../common/words.js";
import { notify } from "./notices.js";

/** @type {Record<string, number | undefined>} by kind. Any other is at version 1. */
const VERSIONS = { game: 2, result: 2 };
const PREFIX = "golf.";
const VERSION_FIRST = /^\{\s*"v":\s*(\d+)/;
const unsaved = new Map();
const newer = new Set(); // entries from a later version, which must not be written over
const told = new Set();
const writes = new EventTarget();

/**
 * The entry, or null. One that is unreadable, or that `isSound` rejects, is set aside.
 * @param {string} name
 * @param {(entry: any) => unknown} isSound
 * @returns {any}
 */
export function read(name, isSound = () => true) {
  const text = textOf(name);
  if (text == null) return null;
  const { v, ...entry } = parse(text);
  if (v > versionOf(name)) {
    newer.add(name);
    return tell("newer");
  }
  return Number.isInteger(v) && v > 0 && isSound(entry) ? entry : setAside(name);
}

/**
 * Whether an earlier version stored it.
 * @param {string} name
 */
export function isOutdated(name) {
  return Number(VERSION_FIRST.exec(textOf(name) ?? "")?.[1]) < versionOf(name);
}

/**
 * If the browser refuses, `makeRoom` is given one chance, and every later write tries again.
 * @param {string} name
 * @param {object} entry
 * @param {() => void} [makeRoom]
 */
export function write(name, entry, makeRoom) {
  unsaved.set(name, JSON.stringify({ v: versionOf(name), ...entry }));
  queueMicrotask(() => writes.dispatchEvent(new CustomEvent("write", { detail: name })));
  if (saveAll()) return;
  makeRoom?.();
  if (!saveAll()) tell(attempt(() => localStorage.length) ? "full" : "blocked");
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/**
 * The names of one kind, such as "game", without the kind.
 * @param {string} kind
 */
export function namesOf(kind) {
  const saved = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...saved, ...[...unsaved.keys()].map((name) => PREFIX + name)]);
  const start = `${PREFIX}${kind}.`;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * A damaged entry is never thrown away: somebody may yet mend it.
 * @param {string} name
 */
export function setAside(name) {
  unsaved.delete(name);
  try {
    localStorage.setItem(
      `${PREFIX}damaged.${name}.${Date.now()}`,
      localStorage.getItem(PREFIX + name) ?? "",
    );
    localStorage.removeItem(PREFIX + name);
  } catch {
    // With no room for the copy, it stays where it is.
  }
  return tell("damaged");
}

/**
 * Hears the name of each entry that this tab writes.
 * @param {(name: string) => unknown} listener
 */
export function onChangeHere(listener) {
  writes.addEventListener("write", (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * Hears the name of each entry that another tab changes.
 * @param {(name: string) => unknown} listener
 */
export function onChangeElsewhere(listener) {
  window.addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** @param {string} name */
function versionOf(name) {
  return VERSIONS[name.split(".")[0]] ?? 1;
}

/** @param {string} name */
function textOf(name) {
  return unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
}

function saveAll() {
  try {
    for (const [name, text] of unsaved) {
      if (newer.has(name)) continue;
      localStorage.setItem(PREFIX + name, text);
      unsaved.delete(name);
    }
    told.delete("full");
    return true;
  } catch {
    return false;
  }
}

/**
 * @template Answer
 * @param {() => Answer} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return tell("blocked");
  }
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

/** @param {string} trouble */
function tell(trouble) {
  if (!told.has(trouble)) notify(say(`web.storage.${trouble}`));
  told.add(trouble);
  return null;
}
