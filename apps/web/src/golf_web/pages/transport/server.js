// @ts-check
// How the page asks things. A server answers over a socket, until the engine has come to the page.

import { language, say } from "../common/words.js";
import { live } from "../live/live.js";
import { now, today } from "../screens/dates.js";
import { setting } from "../store/settings.js";
import { Line } from "./line.js";
import { SocketLine } from "./socket-line.js";

/**
 * @typedef {object} Options
 * @property {AbortSignal} [signal] cancels the request, which then never settles
 * @property {(view: any) => void} [meanwhile] hears each view that comes before the answer
 * @property {Uint8Array | string} [content] an upload of any length
 * @property {string} [day] the player's date, if it is not today
 */

const BUSY = ["solver_busy", "solver_too_often"];
const WHILE_BUSY = [500, 1000, 2000, 4000, 8000];
const JUST_RELOADED = 30_000;
// The engine lets the socket finish its answers, unless they are this late.
const HANDOVER = 500;

/**
 * Whatever plays the game. Fires "online" when it needs the journal and the log anew, "offline", "change"
 * when `line.waiting` changes, and for a frame that answers nothing, such as `{"progress": …}`, an
 * event of that name. `greeting` is null while it is out of reach.
 */
export const server = Object.assign(new EventTarget(), {
  greeting: /** @type {import("./line.js").Greeting | null} */ (null),
  line: new Line(() => {}),
  inPage: true, // whether it is the engine that answers, or is going to
  held: 0, // how many of the player's presses are waiting for it to come
  parting: "", // why the page has left its socket for good
});

export class Refusal extends Error {
  /**
   * @param {string} cause
   * @param {string} message
   */
  constructor(cause, message) {
    super(message, { cause });
    this.isPassing = [...BUSY, "offline", "no_room_for_records"].includes(cause);
  }
}

/** Plays through the server that the page came from. */
export function useSocket() {
  playThrough(new SocketLine("ws/play"));
}

/**
 * Until a reload, or until an engine comes.
 * @param {string} why
 */
export function leaveSocket(why) {
  server.parting = why;
  if (server.line instanceof SocketLine) server.line.close();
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
 * Asks whatever is there now. Resolves with the answer, or rejects with a `Refusal`. A busy server
 * is asked a few times more.
 * @param {import("./line.js").Ask} request
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function send(request, { content = "", day = today(), ...options } = {}) {
  const upload = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const { line } = server;
  for (const wait of [...WHILE_BUSY, 0]) {
    try {
      return await line.ask(request, upload, { ...profile(), today: day, now: now() }, options);
    } catch (refused) {
      const { cause, reason } = /** @type {import("./line.js").Refused} */ (refused);
      if (cause === "stale_page") reloadOnce();
      // Its reason is the decoder's, which is for a programmer.
      if (cause === "bad_request") throw new Refusal(cause, say("web.bad-link.other"));
      if (!(wait && BUSY.includes(cause)))
        throw new Refusal(cause, reason?.[language()] ?? say("web.unanswered"));
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  }
}

function profile() {
  const settings = ["nickname", "warn_first_go", "nickname_asked"];
  const chosen = Object.fromEntries(settings.map((name) => [name, setting(name)]));
  return { ...chosen, language: language(), live: live.on };
}

/** If the page that a reload brings is stale too, its refusal says what to do. */
function reloadOnce() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (arrival?.type !== "reload" || performance.now() > JUST_RELOADED) location.reload();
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
