// The player's broadcast. One link follows them from game to game, until they ask for a new one.

import { say } from "../common/words.js";
import { notify } from "./notices.js";
import { ask, server } from "./server.js";
import { setting } from "./settings.js";
import { read, remove, write } from "./storage.js";

// It is the tab's, so that a reload stays live but a second tab does not take the link away.
const ON_AIR = "golf.on-air";
const SECRET_BYTES = 32;

/** Fires "change". `status` is the server's latest word, and null until there is one. */
export const live = Object.assign(new EventTarget(), {
  on: inThisTab((tab) => tab.getItem(ON_AIR)) === "1",
  status: null,
});

export function goLive() {
  turn(true);
  if (!server.greeting) return;
  const { secret, game, number } = read("link", isSound) ?? newLink();
  ask({ type: "go-live", secret, game, number, nickname: setting("nickname") }).then(
    hear,
    (refusal) => {
      if (refusal.cause === "offline") return;
      notify(refusal.message);
      turn(false);
    },
  );
}

export function stopLive() {
  turn(false);
  // A lost connection has ended the broadcast already.
  ask({ type: "stop-live" }).catch(() => {});
}

export function changeLink() {
  remove("link");
  goLive();
}

function newLink() {
  const bytes = crypto.getRandomValues(new Uint8Array(SECRET_BYTES));
  const link = {
    secret: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    number: 0,
  };
  write("link", link);
  return link;
}

function isSound({ secret, number }) {
  return /^[0-9a-f]{64}$/.test(secret) && Number.isInteger(number);
}

function hear(status) {
  if (!live.on) return;
  if (status.replaced) {
    notify(say("web.live.replaced"));
    return stopLive();
  }
  const link = read("link", isSound);
  if (link && link.number !== status.number)
    write("link", { ...link, game: status.game, number: status.number });
  live.status = status;
  live.dispatchEvent(new Event("change"));
}

function turn(on) {
  live.on = on;
  if (!on) live.status = null;
  inThisTab((tab) => (on ? tab.setItem(ON_AIR, "1") : tab.removeItem(ON_AIR)));
  live.dispatchEvent(new Event("change"));
}

function inThisTab(action) {
  try {
    return action(sessionStorage);
  } catch {
    return null;
  }
}

server.addEventListener("online", () => live.on && goLive());
server.addEventListener("offline", () => live.dispatchEvent(new Event("change")));
server.addEventListener("live", ({ detail }) => hear(detail));
