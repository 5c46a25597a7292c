// The results that the core worked out, one for each game id, so that nothing can count twice.

import { ask, jsonLines, withRetry } from "./server.js";
import { namesOf, read, setAside, write } from "./storage.js";

export function savedResult(id) {
  return read(
    `result.${id}`,
    ({ outcome, touched }) => outcome?.id === id && Number.isInteger(touched),
  );
}

export function saveResult(result, touched = Date.now()) {
  write(`result.${result.outcome.id}`, { ...result, touched });
}

/** Of two dailies for one date, from two browsers, the first finished stands. */
export function dailyResult(date) {
  const results = savedResults().filter(({ outcome }) => outcome.daily === date);
  return results.findLast((one) => !results.some((other) => finishedBefore(other, one)));
}

/** The core's records, and whether the game `latest` set a new one. */
export async function tally(signal, latest) {
  const outcomes = savedResults().map(({ outcome }) => outcome);
  const standing = await withRetry(
    () => ask({ type: "tally", latest }, jsonLines(outcomes)),
    signal,
  );
  for (const line of standing.damaged) setAside(`result.${outcomes[line].id}`);
  return standing;
}

export function recordsFile() {
  const lines = savedResults().map((result) => JSON.stringify(result));
  return `{"format":"golf-records","version":1,"results":[\n${lines.join(",\n")}\n]}\n`;
}

/** Merges a records file into this browser's. Returns how many results it held, and how many were new. */
export async function importRecords(content) {
  const results = await withRetry(() => ask({ type: "import" }, content));
  let added = 0;
  for (const { touched, ...result } of results) {
    const here = savedResult(result.outcome.id);
    if (!here) added += 1;
    if (!here || here.touched < touched) saveResult(result, touched);
  }
  return { found: results.length, added };
}

/** The latest first. */
function savedResults() {
  return namesOf("result")
    .map(savedResult)
    .filter(Boolean)
    .sort((one, other) => other.touched - one.touched);
}

function finishedBefore(one, other) {
  return one.outcome.first_finished < other.outcome.first_finished;
}
