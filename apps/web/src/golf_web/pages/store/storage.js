// @ts-check
// Versioned entries in localStorage. What the browser will not keep is kept until the page closes.

import { transact } from "./database.js";
import { tellDamage, tellFailure, tellTrouble } from "./trouble.js";

/** @type {Record<string, number | undefined>} by kind. Any other is at version 1. */
const VERSIONS = { log: 3 };
const PREFIX = "golf.";
const unsaved = new Map();
const newer = new Set(); // entries from a later version, which must not be written over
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
    tellTrouble("newer");
    return null;
  }
  if (Number.isInteger(v) && v > 0 && isSound(entry)) return entry;
  setAside(name);
  return null;
}

/**
 * An entry as it is stored.
 * @param {string} name
 * @returns {string | null}
 */
export function textOf(name) {
  return unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
}

/**
 * If the browser refuses, every later write tries again. That is not told if the entry is `quiet`.
 * @param {string} name
 * @param {object} entry
 */
export function write(name, entry, { quiet = false } = {}) {
  unsaved.set(name, JSON.stringify({ v: versionOf(name), ...entry }));
  queueMicrotask(() => writes.dispatchEvent(new CustomEvent("write", { detail: name })));
  for (const [each, text] of unsaved) {
    try {
      if (newer.has(each)) continue;
      localStorage.setItem(PREFIX + each, text);
      unsaved.delete(each);
    } catch (error) {
      if (each === name && !quiet) tellFailure(error);
    }
  }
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
  const copy = { name, text: textOf(name) };
  remove(name);
  transact("readwrite", ({ damaged }) => damaged.add(copy)).catch(tellFailure);
  tellDamage([name]);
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

/**
 * @template Answer
 * @param {() => Answer} action
 */
function attempt(action) {
  try {
    return action();
  } catch (error) {
    tellFailure(error);
    return null;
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
