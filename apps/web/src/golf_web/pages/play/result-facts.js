// @ts-check
// What is known of a finished hole. The report comes first, and the slower figures follow.

import { askCaddie, rateHole } from "./caddie-questions.js";
import { live } from "./live.js";
import { tellRefusal } from "./openings.js";
import { withRetry } from "./server.js";
import { askShelf } from "./shelf-questions.js";

const MINUTE = 60_000;

/** Fires "change". It asks at once, so that the report is in when the last card has landed. */
export class Facts extends EventTarget {
  /** @type {import("./reports.js").Report | null} */
  report = null;
  /** @type {number | null} the fewest strokes possible */
  fewest = null;
  /** @type {import("./reports.js").Summary | Error | null} */
  caddie = null;
  #game;
  /** @type {Promise<void> | null} */
  #asking = null;

  /**
   * @param {import("./game.js").Game} game
   * @param {AbortSignal} signal aborts when the hole is left, or played on
   */
  constructor(game, signal) {
    super();
    this.#game = game;
    this.signal = signal;
    this.ready();
    // The message has the nickname in it, and a live player's title has no number.
    const renew = () => this.#askForReport().catch(() => {});
    addEventListener("setting", renew, { signal });
    live.addEventListener("switch", renew, { signal });
    const countDown = () => this.report?.next_daily && !document.hidden && renew();
    const clock = setInterval(countDown, MINUTE);
    signal.addEventListener("abort", () => clearInterval(clock));
    document.addEventListener("visibilitychange", countDown, { signal });
  }

  /** Resolves when the report has come, or has been refused. Then the next call asks again. */
  ready() {
    return (this.#asking ??= this.#askForReport().then(
      (report) => this.#askForTheRest(report),
      (refusal) => {
        this.#asking = null;
        if (!this.signal.aborted) tellRefusal(refusal);
      },
    ));
  }

  async #askForReport() {
    const options = { game: this.#game, signal: this.signal };
    const report = await askShelf({ type: "report", live: live.on }, options);
    this.#learn({ report });
    return report;
  }

  /** @param {import("./reports.js").Report} report */
  #askForTheRest({ code, unrated }) {
    withRetry(() => this.#game.ask({ type: "best" }), this.signal).then(
      (fewest) => this.#learn({ fewest }),
      tellRefusal,
    );
    const learn = (/** @type {Facts["caddie"]} */ caddie) => this.#learn({ caddie });
    askCaddie({ type: "caddie-summary", code }, this.signal).then(learn, learn);
    // What fails here is asked again by the records.
    for (const hole of unrated) rateHole(hole).catch(() => {});
  }

  /** @param {Partial<Facts>} news */
  #learn(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}
