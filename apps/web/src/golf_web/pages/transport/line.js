// @ts-check
// Requests and their replies, on the way to whatever plays the game: a server, or the engine.

/**
 * @typedef {{type: string, [field: string]: any}} Ask
 * @typedef {{today: string, [field: string]: unknown}} Asker
 * @typedef {Asker & {id: number, ask: Ask}} Request
 * @typedef {{cause: string, reason?: Record<string, string>}} Refused
 * @typedef {{limits?: {bytes: number, per_second: number}, [field: string]: any}} Greeting
 * @typedef {object} Waiting
 * @property {Ask} ask
 * @property {number} bytes how much was uploaded with it
 * @property {number} since when it was made, or when the other end last spoke
 * @property {boolean} isSlow its answer takes seconds on a sound line too, and its screen says so
 * @property {(view: any) => void} [meanwhile]
 * @property {(answer: any) => void} resolve
 * @property {(refused: Refused) => void} reject
 */

/**
 * Fires "online" and "offline", "change" whenever `waiting` changes, and "news" with each frame
 * that answers no request. `greeting` is null while the other end is out of reach.
 */
export class Line extends EventTarget {
  /** @type {Greeting | null} */
  greeting = null;
  /** @type {Map<number, Waiting>} */
  waiting = new Map();
  #lastId = 0;
  #send;

  /** @param {(request: Request, upload: Uint8Array) => void} send */
  constructor(send) {
    super();
    this.#send = send;
  }

  /**
   * Resolves with the answer, or rejects with a `Refused`. Once `signal` aborts, it does neither.
   * @param {Ask} ask
   * @param {Uint8Array} upload
   * @param {Asker} asker
   * @param {{signal?: AbortSignal, meanwhile?: (view: any) => void}} [options]
   * @returns {Promise<any>}
   */
  ask(ask, upload, asker, { signal, meanwhile } = {}) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      if (!this.greeting) return reject({ cause: "offline" });
      const [id, isSlow] = [++this.#lastId, /review|caddie/.test(ask.type)];
      const sent = { ask, bytes: upload.length, since: Date.now(), isSlow };
      this.waiting.set(id, { ...sent, meanwhile, resolve, reject });
      signal?.addEventListener("abort", () => this.#cancel(id, asker));
      this.#send({ id, ...asker, ask }, upload);
      this.#fire("change");
    });
  }

  /** @param {Record<string, any>} frame */
  hear(frame) {
    for (const waiting of this.waiting.values()) waiting.since = Date.now();
    const asked = this.waiting.get(frame.id);
    if (frame.pars) {
      this.greeting = frame;
      this.#fire("online");
    } else if (!("id" in frame)) this.#fire("news", frame);
    else if (asked && frame.more) {
      asked.isSlow = true;
      asked.meanwhile?.(frame.answer);
    } else if (asked) {
      this.waiting.delete(frame.id);
      if (frame.refusal) asked.reject(frame.refusal);
      else asked.resolve(frame.answer);
    }
    this.#fire("change");
  }

  /** The other end has gone, and with it the journal and the game that it held. */
  lose() {
    this.greeting = null;
    for (const { reject } of this.waiting.values()) reject({ cause: "offline" });
    this.waiting.clear();
    this.#fire("offline");
    this.#fire("change");
  }

  /**
   * @param {number} request
   * @param {Asker} asker
   */
  #cancel(request, asker) {
    if (!this.waiting.delete(request)) return;
    const ask = { type: "cancel", request };
    this.#send({ id: ++this.#lastId, ...asker, ask }, new Uint8Array());
    this.#fire("change");
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
