// @ts-check
// Publishes a log to a server, as the desktop game does. Play never waits for it.

const BATCH = 100;
const GAP = 25;
// A dead line may never close by itself, so the server is asked for a word this often.
const PROBE = 5000;
const DONE = 1000;
const REPLACED = 4409;

/**
 * @typedef {{game: number, on_air: boolean, watching: number, link: string, reach: string}} Standing
 * @typedef {{send(message: unknown): boolean, replace(): void, close(): void}} Socket
 * @typedef {{onOpen(): void, onMessage(frame: Standing): void, onClose(code: number): void}} Ears
 */

export class Publisher {
  #socket;
  #probing;
  #pacing = 0;
  #open = false;
  #answered = true;
  #ending = false;
  /** @type {{number: number, events: unknown[], sent: number | null} | null} */
  #game = null;

  /**
   * `onStanding` hears null when the line is lost.
   * @param {(ears: Ears) => Socket} connect
   * @param {{secret: string, nickname: string}} hello
   * @param {{onStanding(standing: Standing | null): void, onReplaced(): void}} listeners
   */
  constructor(connect, hello, { onStanding, onReplaced }) {
    this.secret = hello.secret;
    this.#socket = connect({
      onOpen: () => {
        this.#open = this.#answered = true;
        this.#socket.send({ type: "hello", ...hello });
        if (this.#game) this.#game.sent = null;
        this.#flush();
      },
      onMessage: (standing) => {
        this.#answered = true;
        if (this.#game) this.#game.number = Math.max(this.#game.number, standing.game);
        if (!this.#ending) onStanding(standing);
      },
      onClose: (code) => {
        this.#open = false;
        if (code === REPLACED || (this.#ending && code === DONE)) this.close();
        if (this.#ending) return;
        if (code === REPLACED) onReplaced();
        else onStanding(null);
      },
    });
    this.#probing = setInterval(() => this.#probe(), PROBE);
  }

  /**
   * Shows another game, as the link's `number`th.
   * @param {number} number
   * @param {unknown[]} events
   */
  begin(number, events) {
    this.#game = { number, events, sent: null };
    this.#hurry();
  }

  /** @param {unknown[]} events the same game's whole log, as it now is */
  extend(events) {
    if (this.#game) this.#game.events = events;
    this.#hurry();
  }

  /** Sends no more moves, and tells spectators that it is over as soon as the server is reached. */
  end() {
    [this.#ending, this.#game] = [true, null];
    this.#flush();
  }

  close() {
    this.#open = false;
    clearInterval(this.#probing);
    clearTimeout(this.#pacing);
    this.#socket.close();
  }

  #hurry() {
    if (!this.#pacing) this.#flush();
  }

  #flush() {
    const game = this.#game;
    clearTimeout(this.#pacing);
    this.#pacing = 0;
    if (!this.#open) return;
    if (this.#ending) this.#socket.send({ type: "goodbye", ended: true });
    if (!game || (game.sent ?? 0) >= game.events.length) return;
    if (game.sent === null) {
      this.#socket.send({ type: "begin", game: game.number, seq: game.events.length - 1 });
      game.sent = 0;
    }
    const events = game.events.slice(game.sent, game.sent + BATCH);
    this.#socket.send({ type: "events", events });
    game.sent += events.length;
    // Moves made faster than this travel together, which keeps under the server's rate limit.
    this.#pacing = setTimeout(() => this.#flush(), GAP);
  }

  #probe() {
    if (!this.#open) return;
    if (!this.#answered) return this.#socket.replace();
    this.#answered = false;
    this.#socket.send({ type: "probe" });
  }
}
