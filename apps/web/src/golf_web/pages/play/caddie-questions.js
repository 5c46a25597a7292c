// @ts-check
// Questions for the caddie. Each takes seconds, so they go one at a time, and nothing waits on them.

import { el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { Refusal, ask, server, withRetry } from "./server.js";
import { askShelf } from "./shelf-questions.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();
/** @type {Map<string, Promise<void>>} by a hole's code */
const rating = new Map();

/**
 * It rejects without being asked if `signal` has aborted by the time that its turn comes.
 * @param {import("./line.js").Ask} question
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function askCaddie(question, signal) {
  const asking = () => (signal?.aborted ? Promise.reject(new Refusal("left", "")) : ask(question));
  const answer = last.then(() => withRetry(asking));
  last = answer.catch(() => {});
  return answer;
}

/**
 * Works out what a hole's choices lost, and keeps it for the handicap.
 * @param {string} code
 */
export function rateHole(code) {
  const rated =
    rating.get(code) ??
    askCaddie({ type: "caddie-summary", code })
      .then(({ lost }) => askShelf({ type: "note-loss", code, lost }))
      .finally(() => rating.delete(code));
  rating.set(code, rated);
  return rated;
}

/**
 * Says that the caddie is at work, and how far it has come if the engine tells.
 * @param {AbortSignal} signal
 */
export function caddieAtWork(signal) {
  const text = el("span", {}, say("caddie.working"));
  const bar = el("progress", { "aria-label": say("caddie.working") });
  /** @param {Event} event */
  function show(event) {
    const { stage, done } = /** @type {CustomEvent} */ (event).detail;
    fill(text, say(stage === "fetching" ? "web.caddie-coming" : "caddie.working"));
    bar.value = done;
  }
  server.addEventListener("progress", show, { signal });
  return el("div", { class: "at-work" }, text, bar);
}

/** @param {import("./reports.js").Phrase} phrase */
export function spoken({ key, blanks }) {
  return say(key, blanks);
}
