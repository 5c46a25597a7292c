// @ts-check
// How the page asks things. A server answers over a socket, until the engine has come to the page.

import { language, say } from "../common/words.js";
import { now, today } from "./dates.js";
import { Line } from "./line.js";
import { setting } from "./settings.js";
import { SocketLine } from "./socket-line.js";

const RETRY = 500;
const PASSING = ["offline", "solver_busy", "solver_too_often"];
// The engine lets the socket finish its answers, unless they are this late.
const HANDOVER = 500;

/**
 * Whatever plays the game. Fires "online" when it needs the game's log anew, "offline", "change"
 * when `line.waiting` changes, and for a frame that answers nothing, such as `{"progress": …}`, an
 * event of that name. `greeting` is null while it is out of reach.
 */
export const server = Object.assign(new EventTarget(), {
  greeting: /** @type {import("./line.js").Greeting | null} */ (null),
  line: new Line(() => {}),
  inPage: true, // whether it is the engine that answers, or is going to
});

export class Refusal extends Error {
  /**
   * @param {string} cause
   * @param {string} message
   */
  constructor(cause, message) {
    super(message, { cause });
    this.passing = PASSING.includes(cause);
  }
}

/** Plays through the server that the page came from. */
export function useSocket() {
  playThrough(new SocketLine("ws/play"));
}

/**
 * Plays through the engine, from when it greets.
 * @param {Line} engine
 */
export function useEngine(engine) {
  engine.addEventListener("online", function takeOver() {
    const { line } = server;
    if (line === engine) return;
    const isDue = [...line.waiting.values()].some(({ since }) => Date.now() - since < HANDOVER);
    if (isDue) return void setTimeout(takeOver, 20);
    playThrough(engine);
    if (line instanceof SocketLine) line.close();
    if (engine.greeting) server.dispatchEvent(new Event("online"));
  });
}

/**
 * Resolves with the answer, or rejects with a `Refusal`. `upload` is bytes of any length.
 * @param {import("./line.js").Ask} request
 * @param {Uint8Array} upload
 * @returns {Promise<any>}
 */
export function ask(request, upload = new Uint8Array(), date = today()) {
  const asker = { today: date, now: now(), language: language(), nickname: setting("nickname") };
  return server.line.ask(request, upload, asker).catch(({ cause, reason }) => {
    const unreachable = say(server.inPage ? "engine.not-yet" : "web.offline");
    throw new Refusal(cause, reason?.[language()] ?? unreachable);
  });
}

/**
 * Waits out a lost connection or a busy server, until `signal` says that nobody is waiting.
 * @template Answer
 * @param {() => Answer | Promise<Answer>} asking
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function withRetry(asking, signal) {
  for (;;) {
    if (!server.greeting)
      await new Promise((resolve) => server.addEventListener("online", resolve, { once: true }));
    if (signal?.aborted) return new Promise(() => {});
    try {
      return await asking();
    } catch (refusal) {
      if (!(refusal instanceof Refusal && refusal.passing)) throw refusal;
      if (server.greeting && refusal.cause !== "offline")
        await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

/** @param {string} text */
export function bytesOf(text) {
  return new TextEncoder().encode(text);
}

/** @param {unknown[]} values */
export function jsonLines(values) {
  return bytesOf(values.map((value) => JSON.stringify(value)).join("\n"));
}

/** @param {Line} line */
function playThrough(line) {
  Object.assign(server, { line, greeting: line.greeting, inPage: !(line instanceof SocketLine) });
  /** @param {Event} event */
  function passOn(event) {
    if (server.line !== line) return;
    server.greeting = line.greeting;
    const news = event.type === "news" && /** @type {CustomEvent} */ (event).detail;
    for (const [type, detail] of Object.entries(news || { [event.type]: null }))
      server.dispatchEvent(new CustomEvent(type, { detail }));
  }
  for (const type of ["online", "offline", "change", "news"]) line.addEventListener(type, passOn);
}
