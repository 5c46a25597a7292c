// Asks the server things over one socket, within the limits that it names in its greeting.

import { connect } from "../common/socket.js";
import { language, say } from "../common/words.js";
import { today } from "./dates.js";

// A phone that slept or changed network can hold a dead socket that never closes by itself.
const MOVE_PATIENCE = 6000;
const SOLVER_PATIENCE = 45000;
const SLOWEST_BYTES_PER_MS = 10;
const RETRY = 500;
const PASSING = ["offline", "solver_busy", "solver_too_often"];

/** Fires "online", "offline" and "live". `greeting` is null while the server is out of reach. */
export const server = Object.assign(new EventTarget(), { greeting: null });

export class Refusal extends Error {
  constructor(cause, message) {
    super(message, { cause });
    this.passing = PASSING.includes(cause);
  }
}

const waiting = new Map();
let outbox = [];
let sentAt = [];
let flushing = null;
let lastId = 0;
let socket = open();

/** Resolves with the answer, or rejects with a `Refusal`. `upload` is bytes of any length. */
export function ask(request, upload = new Uint8Array(), date = today()) {
  if (!server.greeting) return Promise.reject(outOfReach());
  const id = ++lastId;
  const { bytes } = server.greeting.limits;
  for (let at = 0; at < upload.length; at += bytes) outbox.push(upload.subarray(at, at + bytes));
  outbox.push({ id, today: date, ask: request });
  flush();
  const isMove = "seq" in request || request.type === "resume";
  const patience =
    (isMove ? MOVE_PATIENCE : SOLVER_PATIENCE) + upload.length / SLOWEST_BYTES_PER_MS;
  return new Promise((resolve, reject) => waiting.set(id, { resolve, reject, patience })).finally(
    watch(id),
  );
}

/** Waits out a lost connection or a busy server, until `signal` says that nobody is waiting. */
export async function withRetry(asking, signal) {
  for (;;) {
    if (!server.greeting)
      await new Promise((resolve) => server.addEventListener("online", resolve, { once: true }));
    if (signal?.aborted) return new Promise(() => {});
    try {
      return await asking();
    } catch (refusal) {
      if (!refusal.passing) throw refusal;
      if (server.greeting) await new Promise((resolve) => setTimeout(resolve, RETRY));
    }
  }
}

export function bytesOf(text) {
  return new TextEncoder().encode(text);
}

export function jsonLines(values) {
  return bytesOf(values.map((value) => JSON.stringify(value)).join("\n"));
}

function open() {
  return connect("ws/play", { onMessage: hear, onClose: lose });
}

function hear(frame) {
  const asked = waiting.get(frame.id);
  if (frame.limits) {
    server.greeting = frame;
    server.dispatchEvent(new Event("online"));
  } else if (frame.live) server.dispatchEvent(new CustomEvent("live", { detail: frame.live }));
  else if (frame.refusal)
    asked?.reject(new Refusal(frame.refusal.cause, frame.refusal.reason[language()]));
  else asked?.resolve(frame.answer);
}

function lose() {
  server.greeting = null;
  outbox = [];
  for (const { reject } of waiting.values()) reject(outOfReach());
  server.dispatchEvent(new Event("offline"));
}

/** Gives up on the socket if the request goes unanswered. Returns what to do once it is settled. */
function watch(id) {
  // It may have to wait for those ahead of it, such as a long log.
  const patience = Math.max(...[...waiting.values()].map((asked) => asked.patience));
  const timer = setTimeout(() => {
    socket.close();
    lose();
    socket = open();
  }, patience);
  return () => {
    clearTimeout(timer);
    waiting.delete(id);
  };
}

function flush() {
  clearTimeout(flushing);
  const now = performance.now();
  sentAt = sentAt.filter((moment) => now - moment < 1000);
  while (outbox.length > 0 && sentAt.length < server.greeting.limits.per_second) {
    socket.send(outbox.shift());
    sentAt.push(now);
  }
  if (outbox.length > 0) flushing = setTimeout(flush, 50);
}

function outOfReach() {
  return new Refusal("offline", say("web.offline"));
}
