// @ts-check
// The line to the engine: the game's own Python, in a worker.

import { savesData } from "../engine/visit.js";
import { Line } from "./line.js";

/**
 * @typedef {import("../engine/offer.js").Failure} Failure
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} stage
 * @property {number} [received] bytes
 * @property {number} [total]
 * @property {Failure} [failure]
 */

/** Fires "status" too. */
export class EngineLine extends Line {
  /** @type {Status} */
  status = { stage: "loading" };
  /** @type {Worker | null} */
  #worker = null;
  #offer;

  /** @param {import("../engine/offer.js").Offer} offer */
  constructor(offer) {
    super((request, upload) =>
      this.#worker?.postMessage({ frame: JSON.stringify(request), upload }),
    );
    this.#offer = offer;
  }

  /** Also after a failure. */
  start() {
    if (this.#worker) return;
    const obstacle = obstacleHere();
    if (obstacle) return this.#fail(obstacle);
    const { engine, served, url, site } = this.#offer;
    const root = new URL(".", location.href).href;
    this.#worker = new Worker(new URL(engine.worker, root), { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = ({ message }) =>
      this.#fail({ cause: message ? "crashed" : "download", detail: message ?? engine.worker });
    const links = served ? { server: url ?? root, site: site ?? undefined } : { site: url ?? root };
    this.#worker.postMessage({ root, engine, ...links, worksAhead: !savesData() });
    this.#report({ stage: "loading" });
  }

  /** @param {Record<string, any>} frame */
  #receive(frame) {
    if (frame.failure) this.#fail(frame.failure);
    else if (frame.loading)
      this.#report({ stage: "loading", received: frame.loading[0], total: frame.loading[1] });
    else {
      this.hear(frame);
      if (this.status.stage === "loading") this.#report({ stage: "ready" });
    }
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.lose();
    this.#report({ stage: "failed", failure });
  }

  /** @param {Status} status */
  #report(status) {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }
}

/** @returns {Failure | null} */
function obstacleHere() {
  if (location.protocol === "file:") return { cause: "file" };
  const lacking = ["WebAssembly", "Worker", "DecompressionStream"].filter(
    (name) => !(name in globalThis),
  );
  return lacking.length > 0 ? { cause: "unsupported", detail: lacking.join(", ") } : null;
}
