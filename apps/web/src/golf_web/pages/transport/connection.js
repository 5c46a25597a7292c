// @ts-check
// Keeps whatever plays the game up to date with what this browser has stored. The journal is handed
// over once for a connection, and after that only what other tabs have added.

import { notify } from "../blocks/notices.js";
import { appendFacts, readFacts, setFactsAside } from "../store/journal.js";
import { openLogs } from "../store/logs.js";
import { leaveSocket, send, server } from "./server.js";

// Neither end stands still for long over this many letters.
const AN_UPLOAD = 1_000_000;

/** Aborts when the other end is lost, or another takes over. */
let connection = new AbortController();
/** @type {number | undefined} the journal's last place that the other end has */
let handedOver;
let isBehind = false;
/** @type {Set<(signal: AbortSignal) => Promise<unknown>>} */
const chores = new Set();
let working = Promise.resolve();

export function followConnection() {
  for (const type of ["online", "offline"])
    server.addEventListener(type, () => {
      connection.abort();
      [connection, handedOver, isBehind] = [new AbortController(), undefined, true];
    });
  server.addEventListener("facts", (event) =>
    appendFacts(/** @type {CustomEvent} */ (event).detail),
  );
}

/**
 * Notes that the store has news. They are handed over, and then `more` is done, before any request.
 * @param {...(signal: AbortSignal) => Promise<unknown>} more
 */
export function fallBehind(...more) {
  isBehind = true;
  // They are done in the order of the latest call.
  for (const chore of more) [chores.delete(chore), chores.add(chore)];
}

/** Whether a request would have to wait for an engine or a server, or for the first hand-over. */
export function isOutOfReach() {
  return !server.greeting || handedOver === undefined;
}

/** Resolves once the other end is there, and knows all that is stored. */
export async function ready() {
  for (;;) {
    if (!server.greeting)
      await new Promise((resolve) => server.addEventListener("online", resolve, { once: true }));
    const awaited = (working = working.then(catchUp));
    await awaited;
    if (server.greeting && !isBehind) return;
  }
}

async function catchUp() {
  if (!isBehind || !server.greeting) return;
  isBehind = false;
  const { signal } = connection;
  const lost = new Promise((resolve) => signal.addEventListener("abort", resolve));
  const due = [handOver, ...chores];
  chores.clear();
  for (const chore of due) {
    if (signal.aborted) return;
    await Promise.race([chore(signal), lost]).catch(
      (refusal) => signal.aborted || notify(refusal.message),
    );
  }
}

/** @param {AbortSignal} signal */
async function handOver(signal) {
  const [{ lines, last }, logs] = await Promise.all([readFacts(handedOver), openLogs()]);
  const briefs = logs.flatMap(({ brief }) => (brief && !brief.finished ? brief : []));
  const damaged = new Set();
  for (const some of inUploads(lines)) {
    const content = [JSON.stringify(briefs), ...some].join("\n");
    const answer = await send({ type: "journal" }, { content, signal }).catch((refusal) => {
      // With part of the journal, it would judge first goes wrongly.
      if (refusal.cause !== "offline") leaveSocket(refusal.message);
      throw refusal;
    });
    for (const place of answer.damaged ?? []) damaged.add(some[place]);
  }
  handedOver = last;
  await setFactsAside(damaged);
}

/**
 * At least one, for the briefs.
 * @param {string[]} lines
 */
function inUploads(lines) {
  const uploads = /** @type {string[][]} */ ([[]]);
  let size = 0;
  for (const line of lines) {
    if (size > AN_UPLOAD) [size, uploads[uploads.length]] = [0, []];
    uploads[uploads.length - 1].push(line);
    size += line.length;
  }
  return uploads;
}
