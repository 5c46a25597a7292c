// @ts-check
// The caddie's worker. It is started by the first job for the caddie, and only it loads NumPy.
// Having a thread of its own, it never holds up a move or a hint.

import { Download } from "./download.js";
import { failureOf, startPython } from "./python.js";

/**
 * @typedef {object} Order
 * @property {string} root
 * @property {import("./offer.js").Engine} engine
 * @property {import("./python.js").Parts} parts the engine's own
 */

/**
 * The engine's side: gives the function that hands over a pickled job. The page is told the
 * progress.
 * @param {Order} order
 * @param {(outcome: Uint8Array) => void} onOutcome for each job, in order
 * @param {(failure: import("./offer.js").Failure) => void} onFailure for all that are left
 */
export function createCaddie(order, onOutcome, onFailure) {
  /** @type {Worker | null} */
  let worker = null;

  /** @param {import("./offer.js").Failure} failure */
  function giveUp(failure) {
    if (worker) worker.onmessage = null;
    worker?.terminate();
    worker = null;
    onFailure(failure);
  }

  function start() {
    const started = new Worker(new URL(order.engine.worker, order.root), { type: "module" });
    started.onmessage = ({ data }) => {
      if (data.progress) postMessage(data);
      else if (data.failure) giveUp(data.failure);
      else onOutcome(data.outcome);
    };
    started.onerror = (event) => {
      event.preventDefault(); // or it would pass for the engine's own
      giveUp({ cause: event.message ? "crashed" : "download" });
    };
    started.postMessage(order);
    return started;
  }

  return (/** @type {any} */ job) => (worker ??= start()).postMessage(job.toJs());
}

/**
 * The caddie's side. It posts `{progress: {stage, done}}`, where `done` runs from 0 to 1.
 * @param {Order} order
 */
export function beCaddie({ root, engine, parts }) {
  const tell = (/** @type {string} */ stage) => (/** @type {number} */ done) =>
    postMessage({ progress: { stage, done } });
  const download = new Download(root, engine.numpy, (got, all) => tell("fetching")(got / all));
  const withNumpy = download
    .inflated(engine.numpy)
    .then((numpy) => ({ ...parts, packs: [...parts.packs, numpy] }));
  const started = startPython(root, engine, withNumpy);
  onmessage = async ({ data: job }) => {
    try {
      const python = await started;
      const outcome = python.withBytes(job, (bytes) =>
        python.engine.outcome_of(bytes, tell("thinking")),
      );
      postMessage({ outcome: outcome.toJs() });
      outcome.destroy();
    } catch (error) {
      postMessage({ failure: failureOf(error) });
    }
  };
}
