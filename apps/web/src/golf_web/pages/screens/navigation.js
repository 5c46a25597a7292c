// @ts-check
// Each screen has an address after the #, so reloading and the phone's back button both work.

import { raiseShield } from "../common/shield.js";
import { addressOf, readAddress } from "./addresses.js";
import { Trail } from "./trail.js";

const arrivals = new EventTarget();
/** @type {(() => void)[]} */
const sheets = []; // how to close each, the uppermost last
/** @type {Trail} */
let trail;
let isArriving = false;

export function followHistory() {
  trail = new Trail(history, location);
  addEventListener("popstate", () => {
    const due = trail.moved(sheets.length);
    if (due === "close") sheets.at(-1)?.();
    if (due === "arrive") arrive();
  });
}

/**
 * Hears of every change of screen. Use it in place of "popstate", which a sheet fires too.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onArrival(listener, signal) {
  arrivals.addEventListener("arrival", listener, { signal });
}

/** @param {string} screen */
export function go(screen, { replace = false } = {}) {
  const address = addressWithout("code", "hole", "moves", "daily", "play");
  address.hash = screen;
  if (replace) trail.replace(address.href);
  else trail.push(address.href);
  arrive();
}

/** Somebody who came by a link has no screen to go back to, and gets the start screen. */
export function back() {
  backOr("");
}

/** @param {string} screen where to go if the tab has no earlier one */
export function backOr(screen) {
  if (!trail.back()) go(screen, { replace: true });
}

/**
 * Changes the address of the screen on show, which stays as it is.
 * @param {string} screen
 */
export function noteAddress(screen) {
  const address = new URL(location.href);
  address.hash = screen;
  trail.replace(address.href);
}

/**
 * Puts the open sheets in the address, so that a reload, or Back from elsewhere, finds them again.
 * @param {import("../transport/types.js").Command[]} commands
 */
export function noteSheets(commands) {
  const { screen } = readAddress(location.hash);
  const address = addressOf(screen, commands);
  // The sheets that close on arrival were over the screen that has been left.
  if (isArriving || address === location.hash.slice(1)) return;
  // A friend's link stays as it was sent, to be copied or opened in another browser.
  if (!screen.startsWith("g/")) noteAddress(address);
}

/** @param {string} name */
export function dropFromQuery(name) {
  trail.replace(addressWithout(name).href);
}

/**
 * Until `signal` aborts, Back calls `close` and stays on the screen. So does leaving the screen.
 * @param {() => void} close
 * @param {AbortSignal} signal
 */
export function closeOnBack(close, signal) {
  trail.makeRoomFor(sheets.push(close));
  signal.addEventListener("abort", () => sheets.splice(sheets.indexOf(close), 1));
}

export function closeSheets() {
  for (const close of [...sheets].reverse()) close();
}

function arrive() {
  isArriving = true;
  closeSheets();
  isArriving = false;
  raiseShield();
  arrivals.dispatchEvent(new Event("arrival"));
}

/** @param {...string} names */
function addressWithout(...names) {
  const address = new URL(location.href);
  for (const name of names) address.searchParams.delete(name);
  return address;
}
