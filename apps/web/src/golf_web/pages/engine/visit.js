// @ts-check
// What the page does for its engine besides asking it things: it keeps a copy for offline play, and
// remembers if the engine killed the tab.

import { withStorage } from "../common/local-storage.js";

/**
 * @typedef {import("./offer.js").Offer} Offer
 * @typedef {EventTarget & {status: {stage: string, received?: number, total?: number}}} Engine
 */

const DANGER = "golf.engine-starting";
// The first moves have the line and the processor to themselves.
const HEAD_START = 1000;
// iOS does not kill the tab at once, but when it has got round to optimising the engine.
const ON_TRIAL = 20_000;

export function savesData() {
  return Boolean(/** @type {any} */ (navigator).connection?.saveData);
}

/**
 * Whether this build's engine killed the page in this browser. An update to either has a new try.
 * @param {Offer} offer
 */
export function killedThePage(offer) {
  return withStorage((storage) => storage.getItem(DANGER)) === noteOf(offer);
}

/**
 * @param {Engine} engine
 * @param {Offer} offer
 */
export function lookAfter(engine, offer) {
  let isKept = false;
  engine.addEventListener("status", () => {
    if (engine.status.stage !== "ready" || isKept) return;
    isKept = true;
    setTimeout(keepOffline, HEAD_START, offer.version);
  });
  // A static site has nothing else to play through.
  if (offer.served) noteDanger(engine, offer);
}

/**
 * The note stands while the engine starts in a page that is on show. A page that is closed or put
 * aside takes it away, so only one that is killed leaves it.
 * @param {Engine} engine
 * @param {Offer} offer
 */
function noteDanger(engine, offer) {
  let [isOnTrial, timer] = [false, 0];
  /** @param {boolean} stands */
  const note = (stands) =>
    withStorage((storage) =>
      stands ? storage.setItem(DANGER, noteOf(offer)) : storage.removeItem(DANGER),
    );
  const follow = () => note(isOnTrial && !document.hidden);
  /** @param {boolean} trying */
  function setTrial(trying) {
    if (isOnTrial === trying) return;
    isOnTrial = trying;
    follow();
  }

  engine.addEventListener("status", () => {
    const { stage, received, total } = engine.status;
    clearTimeout(timer);
    if (stage === "ready") timer = setTimeout(setTrial, ON_TRIAL, false);
    else setTrial(stage === "loading" && total !== undefined && received === total);
  });
  document.addEventListener("visibilitychange", () => isOnTrial && follow());
  addEventListener("pagehide", () => isOnTrial && note(false));
}

/** @param {Offer} offer */
function noteOf({ version }) {
  return JSON.stringify({ v: 1, version, browser: navigator.userAgent });
}

/**
 * The browser's own cache has the engine by now, so the service worker need not fetch it again.
 * @param {string} running this page's version
 */
async function keepOffline(running) {
  try {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.register("service-worker.js");
    const report = () => registration.active?.postMessage({ running, withCaddie: !savesData() });
    report();
    serviceWorker.addEventListener("controllerchange", report);
    addEventListener("online", report);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().then(report, () => {});
    });
  } catch {
    // Plain HTTP and some private windows have no service workers. The game plays all the same.
  }
}
