// @ts-check
// The player's facts, each a line that only `golf_play` can read. The lines that came together are
// one record, so a long import is a few writes, and what is new is all after a place.

import { transact } from "./database.js";
import { write } from "./storage.js";
import { tellDamage, tellFailure } from "./trouble.js";

/** @typedef {{place: number, text: string}} Batch */

/** @type {string[]} what the browser has refused is kept until the page closes */
const unsaved = [];
const ownPlaces = new Set();
let writing = Promise.resolve();

/**
 * What was refused earlier is tried again too.
 * @param {string[]} lines
 */
export function appendFacts(lines) {
  writing = writing.then(async () => {
    if (lines.length > 0) unsaved.push(lines.join("\n"));
    // The latest goes first, so an import that does not fit keeps no later hole out.
    while (unsaved.length > 0 && (await store(unsaved[unsaved.length - 1]))) unsaved.pop();
  });
}

/** Whether every fact so far is stored, once that is known. */
export async function factsAreKept() {
  await writing;
  return unsaved.length === 0;
}

/**
 * All the lines; or with `after`, those that other tabs have added since that `last`.
 * @param {number} [after]
 */
export async function readFacts(after) {
  await writing;
  const range = IDBKeyRange.lowerBound(after ?? 0, true);
  /** @type {Batch[]} */
  const batches = await transact("readonly", ({ facts }) => facts.getAll(range)).catch(
    (error) => (tellFailure(error), []),
  );
  const wanted = batches.filter(({ place }) => after === undefined || !ownPlaces.has(place));
  const texts = [...wanted.map(({ text }) => text), ...(after === undefined ? unsaved : [])];
  return { lines: texts.flatMap(linesOf), last: batches.at(-1)?.place ?? after ?? 0 };
}

/**
 * A damaged line is never thrown away: somebody may yet mend it.
 * @param {Set<string>} lines
 */
export async function setFactsAside(lines) {
  if (lines.size === 0) return;
  const news = tellDamage([...lines]);
  await transact("readwrite", ({ facts, damaged }) => {
    const reading = facts.getAll();
    reading.onsuccess = () => {
      for (const line of news) damaged.add(line);
      for (const { place, text } of reading.result) {
        const sound = linesOf(text).filter((line) => !lines.has(line));
        if (sound.length < linesOf(text).length) facts.put({ place, text: sound.join("\n") });
      }
    };
    return reading;
  }).catch(tellFailure);
}

/** @param {string} text */
async function store(text) {
  try {
    const durable = /** @type {const} */ ({ durability: "strict" });
    const place = await transact("readwrite", ({ facts }) => facts.add({ text }), durable);
    ownPlaces.add(place);
    // This is how other tabs hear of it.
    write("journal", { place }, { quiet: true });
    return true;
  } catch (error) {
    tellFailure(error);
    return false;
  }
}

/** @param {unknown} text */
function linesOf(text) {
  return String(text).split("\n").filter(Boolean);
}
