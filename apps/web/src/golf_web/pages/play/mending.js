// @ts-check
// Has golf_play turn the games and results that version 1 stored into today's.

import { ask, jsonLines, withRetry } from "./server.js";
import { saveGame, savedGame, savedResult, setGameAside, storeChanges } from "./shelf.js";
import { isOutdated, namesOf, setAside } from "./storage.js";

/** @type {Promise<void> | null} */
let mending = null;

/** Resolves once nothing is left to mend. A tab of the old page may yet store more. */
export function mend() {
  return (mending ??= mendAll().finally(() => (mending = null)));
}

/** @param {string} id a game's */
export function needsMending(id) {
  return isOutdated(`game.${id}`) || isOutdated(`result.${id}`);
}

async function mendAll() {
  const ids = [...new Set([...namesOf("game"), ...namesOf("result")])].filter(needsMending);
  if (ids.length === 0) return;
  const old = ids.map((id) => ({ ...savedGame(id), result: savedResult(id) }));
  /** @type {{briefs: import("./reports.js").Brief[], changes: import("./reports.js").Changes}} */
  const { briefs, changes } = await withRetry(() => ask({ type: "mend" }, jsonLines(old)));
  const results = new Map(changes.results?.map((result) => [result.outcome.id, result]));
  // Another tab may have mended them meanwhile, and played on.
  const due = ids.filter(needsMending);
  if (due.length === 0) return;
  // The logs go last: a rival is stored with one, until it is safe among the friends.
  storeChanges({ ...changes, results: due.flatMap((id) => results.get(id) ?? []) });
  for (const id of due) if (isOutdated(`result.${id}`)) setAside(`result.${id}`);
  for (const { id, events, pending } of due.flatMap((id) => savedGame(id) ?? [])) {
    const brief = briefs.find((each) => each.id === id);
    if (brief) saveGame({ id, events, pending, brief });
    else setGameAside(id);
  }
}
