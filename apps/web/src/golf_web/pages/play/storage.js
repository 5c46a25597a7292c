// Versioned entries in localStorage. What the browser will not keep is kept until the page closes.

import { say } from "../common/words.js";
import { notify } from "./notices.js";

const VERSION = 1;
const PREFIX = "golf.";
const unsaved = new Map();
const newer = new Set(); // entries from a later version, which must not be written over
const told = new Set();
const writes = new EventTarget();

/** The entry, or null. One that is unreadable, or that `isSound` rejects, is set aside. */
export function read(name, isSound = () => true) {
  const text = unsaved.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
  if (text == null) return null;
  const { v, ...entry } = parse(text);
  if (v > VERSION) {
    newer.add(name);
    return tell("newer");
  }
  return v === VERSION && isSound(entry) ? entry : setAside(name);
}

/** If the browser refuses, `makeRoom` is given one chance, and every later write tries again. */
export function write(name, entry, makeRoom) {
  unsaved.set(name, JSON.stringify({ v: VERSION, ...entry }));
  queueMicrotask(() => writes.dispatchEvent(new CustomEvent("write", { detail: name })));
  if (saveAll()) return;
  makeRoom?.();
  if (!saveAll()) tell(attempt(() => localStorage.length) ? "full" : "blocked");
}

export function remove(name) {
  unsaved.delete(name);
  attempt(() => localStorage.removeItem(PREFIX + name));
}

/** The names of one kind, such as "game", without the kind. */
export function namesOf(kind) {
  const saved = attempt(() => Object.keys(localStorage)) ?? [];
  const keys = new Set([...saved, ...[...unsaved.keys()].map((name) => PREFIX + name)]);
  const start = `${PREFIX}${kind}.`;
  return [...keys].filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/** A damaged entry is never thrown away: somebody may yet mend it. */
export function setAside(name) {
  unsaved.delete(name);
  try {
    localStorage.setItem(
      `${PREFIX}damaged.${name}.${Date.now()}`,
      localStorage.getItem(PREFIX + name),
    );
    localStorage.removeItem(PREFIX + name);
  } catch {
    // With no room for the copy, it stays where it is.
  }
  return tell("damaged");
}

/** Hears the name of each entry that this tab writes. */
export function onChangeHere(listener) {
  writes.addEventListener("write", ({ detail }) => listener(detail));
}

/** Hears the name of each entry that another tab changes. */
export function onChangeElsewhere(listener) {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)),
  );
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

function attempt(action) {
  try {
    return action();
  } catch {
    return tell("blocked");
  }
}

function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function tell(trouble) {
  if (!told.has(trouble)) notify(say(`web.storage.${trouble}`));
  told.add(trouble);
  return null;
}
