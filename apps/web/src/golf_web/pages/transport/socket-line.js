// @ts-check
// The line to a server. It keeps within the limits of the greeting, and replaces a dead socket.

import { connect } from "../common/socket.js";
import { Line } from "./line.js";

// A phone that slept or changed network can hold a dead socket that never closes by itself.
const PATIENCE = { move: 6000, question: 12000, long: 60000 };
const SLOWEST_BYTES_PER_MS = 10;

/**
 * When to give up on a socket that still owes these answers.
 * @param {import("./line.js").Waiting[]} waiting
 */
export function deadlineOf(waiting) {
  // A request may be behind another's long log.
  const uploading = waiting.reduce((sum, { bytes }) => sum + bytes, 0) / SLOWEST_BYTES_PER_MS;
  const deadlines = waiting.map(({ ask, since, isSlow }) => {
    const isMove = "seq" in ask || ask.type === "resume";
    return since + PATIENCE[isMove ? "move" : isSlow ? "long" : "question"];
  });
  return Math.min(...deadlines) + uploading;
}

export class SocketLine extends Line {
  #socket;
  /** @type {unknown[]} */
  #outbox = [];
  /** @type {number[]} */
  #sentAt = [];
  #flushing = 0;
  #watching = 0;

  /** @param {string} path */
  constructor(path) {
    super((request, upload) => this.#post(request, upload));
    this.addEventListener("offline", () => (this.#outbox = []));
    this.addEventListener("change", () => this.#watch());
    this.#socket = connect(path, {
      onMessage: (frame) => this.hear(frame),
      onClose: () => this.lose(),
    });
  }

  close() {
    this.#socket.close();
    this.lose();
  }

  /**
   * @param {import("./line.js").Request} request
   * @param {Uint8Array} upload
   */
  #post(request, upload) {
    const bytes = this.greeting?.limits?.bytes ?? upload.length;
    for (let at = 0; at < upload.length; at += bytes)
      this.#outbox.push(upload.subarray(at, at + bytes));
    this.#outbox.push(request);
    this.#flush();
  }

  #flush() {
    clearTimeout(this.#flushing);
    const [now, allowed] = [performance.now(), this.greeting?.limits?.per_second ?? 0];
    this.#sentAt = this.#sentAt.filter((moment) => now - moment < 1000);
    while (this.#outbox.length > 0 && this.#sentAt.length < allowed) {
      this.#socket.send(this.#outbox.shift());
      this.#sentAt.push(now);
    }
    if (this.#outbox.length > 0) this.#flushing = setTimeout(() => this.#flush(), 50);
  }

  #watch() {
    clearTimeout(this.#watching);
    if (this.waiting.size === 0) return;
    const left = deadlineOf([...this.waiting.values()]) - Date.now();
    this.#watching = setTimeout(() => this.#socket.replace(), left);
  }
}
