// @ts-check
// The player's broadcast. It is the whole browser's: every tab shows it, and any tab can stop it.
// The tab that the player last used is the one that publishes.

import { noteOwnLink } from "../common/seen.js";
import { connect } from "../common/socket.js";
import { courseName, say } from "../common/words.js";
import { onArrival } from "../screens/navigation.js";
import { recentLog } from "../store/logs.js";
import { setting } from "../store/settings.js";
import { onChangeElsewhere, onChangeHere } from "../store/storage.js";
import {
  forgetBroadcast,
  joinedBefore,
  keepBroadcasting,
  keepCount,
  keepJoined,
  keptBroadcast,
  keptLink,
  newBroadcast,
  newLink,
} from "./live-link.js";
import { Publisher } from "./live-publisher.js";

/** @typedef {import("./live-publisher.js").Standing} Standing */

/** Fires "change", and "switch" too when `on` changes. `status` is null until the server's word. */
export const live = Object.assign(new EventTarget(), {
  offered: false,
  on: false,
  status: /** @type {Standing | null} */ (null),
});

let address = "";
let joined = /** @type {string | null} */ (null);
let heard = /** @type {{secret: string, status: Standing} | null} */ (null);
let publisher = /** @type {Publisher | null} */ (null);
let published = /** @type {string | null} */ (null);
let tabs = /** @type {BroadcastChannel | null} */ (null);
/** @type {Map<string, Publisher>} by secret: they have only the end to tell */
const ending = new Map();

export function startLive() {
  // A static site names its server, or none. Without the tag, the page came from a server.
  const server = document.querySelector("meta[name=golf-server]")?.getAttribute("content");
  live.offered = server !== "";
  if (!live.offered) return;
  address = server ? `${server.replace(/\/$/, "")}/ws/publish` : "ws/publish";
  joined = joinedBefore();
  onChangeElsewhere((/** @type {string} */ name) => /^(broadcast|link)$/.test(name) && review());
  onChangeHere((/** @type {string} */ name) => name === `log.${gameOnScreen()}` && hearMove());
  // When a tab closes, two others may reach for the link, and the one in use may not get it.
  onChangeElsewhere((/** @type {string} */ name) => name === `log.${published}` && publish());
  onArrival(() => gameOnScreen() && publish(gameOnScreen()));
  addEventListener("pageshow", () => tabs || arrive());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden || publish());
  arrive();
}

export function goLive() {
  if (live.on) return;
  heard = null;
  join(newBroadcast());
  publish(gameOnScreen());
  tellTabs();
}

export function stopLive() {
  if (!keptBroadcast()) return review();
  endLink();
  forgetBroadcast();
  review();
}

export function changeLink() {
  if (!live.on) return;
  endLink();
  newLink();
  publish();
}

/**
 * A game's name. Whoever sees the screen of a live player must not be able to look the deal up.
 * @param {{mode: string, daily?: string | null}} view
 */
export function courseShown(view) {
  return live.on && !view.daily ? say(`mode.${view.mode}`) : courseName(view);
}

function arrive() {
  tabs = new BroadcastChannel("golf.live");
  tabs.onmessage = ({ data }) => {
    if (data.asking) tellTabs();
    else if (data.leaving) publish();
    else join(data.joined, data.heard);
  };
  tabs.postMessage({ asking: true });
  publish(gameOnScreen() ?? undefined);
}

function leave() {
  if (live.on && keptBroadcast()) keepBroadcasting(keptBroadcast()?.game ?? null);
  if (publisher) tabs?.postMessage({ leaving: true });
  standBy();
  tabs?.close();
  tabs = null;
}

/** @param {string} id */
function join(id, news = heard) {
  [joined, heard] = [id, news];
  keepJoined(id);
  review();
}

function tellTabs() {
  if (live.on) tabs?.postMessage({ joined, heard });
}

/** What is stored decides, since a tab that slept or was restored has missed what was said. */
function review() {
  const was = live.on;
  live.on = joined !== null && keptBroadcast()?.id === joined;
  const secret = live.on ? keptLink().secret : null;
  if (publisher?.secret !== secret) standBy();
  live.status = heard?.secret === secret ? heard.status : null;
  live.dispatchEvent(new Event("change"));
  if (was !== live.on) live.dispatchEvent(new Event("switch"));
}

function hearMove() {
  publish(gameOnScreen());
  // A sleeping tab that is still live would show this move on waking, though it was made unseen.
  if (!live.on) stopLive();
}

/** Takes the link for this tab, if the broadcast is on, and shows that game on it. */
function publish(id = keptBroadcast()?.game ?? null) {
  review();
  if (!live.on || !tabs) return;
  const link = keptLink();
  publisher ??= publisherFor(link.secret);
  const events = id && recentLog(id)?.events;
  if (!id || !events) return;
  keepBroadcasting(id);
  if (id === published) return publisher.extend(events);
  const number = Math.max(1, link.number + Number(id !== link.game));
  keepCount({ game: id, number });
  publisher.begin(number, events);
  published = id;
}

/** @param {string} secret */
function publisherFor(secret) {
  ending.get(secret)?.close();
  ending.delete(secret);
  // A static site's spectators are sent back to it, since their streaks are there too.
  const site = address.startsWith("http") ? new URL(".", location.href).href : "";
  const hello = { secret, nickname: setting("nickname"), site };
  return new Publisher((ears) => connect(address, ears), hello, {
    onReplaced: standBy,
    onStanding(standing) {
      if (standing && standing.link !== live.status?.link) noteOwnLink(standing.link);
      const status = standing ?? (live.status && { ...live.status, on_air: false });
      heard = status && { secret, status };
      review();
      if (publisher && standing && standing.game > keptLink().number)
        keepCount({ number: standing.game });
      tellTabs();
    },
  });
}

function endLink() {
  const last = publisher ?? publisherFor(keptLink().secret);
  publisher = published = null;
  ending.set(last.secret, last);
  last.end();
}

function standBy() {
  publisher?.close();
  publisher = published = null;
}

function gameOnScreen() {
  return /^#\/game\/([^/]+)/.exec(location.hash)?.[1] ?? null;
}
