// @ts-check
// Has `golf_play` turn what versions 1 and 2 kept in localStorage into facts and logs. An entry goes
// only once all that it held is stored. A tab of the old page may write more, so this may run again.

import { send } from "../transport/server.js";
import { factsAreKept } from "./journal.js";
import { loadLog, recentLog, saveLog, storeLogs } from "./logs.js";
import { namesOf, remove, setAside, textOf } from "./storage.js";

const A_BATCH = 100;

/** @param {string} name an entry's */
export function isOldEntry(name) {
  return /^(game|result|friend)\./.test(name);
}

/** Their names, in the groups that must be read together: a game is with its result. */
export function oldEntries() {
  const games = new Set([...namesOf("game"), ...namesOf("result")]);
  return [
    ...[...games].map((id) =>
      [`game.${id}`, `result.${id}`].filter((name) => textOf(name) !== null),
    ),
    ...namesOf("friend").map((key) => [`friend.${key}`]),
  ];
}

/** @param {AbortSignal} signal */
export async function migrate(signal) {
  const groups = oldEntries();
  for (let from = 0; from < groups.length; from += A_BATCH) {
    const names = groups.slice(from, from + A_BATCH).flat();
    const entries = Object.fromEntries(names.map((name) => [`golf.${name}`, textOf(name) ?? ""]));
    /** @type {{logs?: import("./logs.js").Log[], damaged?: string[]}} */
    const { logs = [], damaged = [] } = await send(
      { type: "migrate" },
      { content: JSON.stringify(entries), signal },
    );
    if (!(await keepLonger(logs)) || !(await factsAreKept())) continue;
    for (const name of names.filter((name) => textOf(name) === entries[`golf.${name}`]))
      (damaged.includes(`golf.${name}`) ? setAside : remove)(name);
  }
  if (groups.length > 0) remove("start");
}

/** @param {import("./logs.js").Log[]} logs */
async function keepLonger(logs) {
  const lengthOf = (/** @type {import("./logs.js").Log | null} */ log) =>
    log ? log.events.length + log.pending.length : 0;
  const kept = await Promise.all(logs.map(({ id }) => loadLog(id)));
  const longer = logs
    .map((log, index) => ({ ...log, pending: log.pending ?? [], stamp: kept[index]?.stamp }))
    .filter((log, index) => lengthOf(log) > lengthOf(kept[index]));
  for (const log of longer) if (recentLog(log.id)) saveLog(log);
  return storeLogs(longer);
}
