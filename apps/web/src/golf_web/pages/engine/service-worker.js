// @ts-check
// Opens the game with no network. A new build takes over only once it is whole, and then only for
// pages that are opened afterwards.

import { OfflineCache } from "./offline-cache.js";

const SERVER_PATIENCE = 1500;

/** @type {ServiceWorkerGlobalScope & {build: import("./offer.js").Build}} */
const worker = /** @type {any} */ (self);
const { build, registration } = worker;
const root = new URL(registration.scope);
const cache = new OfflineCache(build, root.href);

/** @param {Request} request */
async function page(request) {
  const kept = await cache.page();
  if (!kept) return fetch(request);
  if (!build.networkFirst) return kept;
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, SERVER_PATIENCE));
  const fresh = await Promise.race([fetch(request).catch(() => undefined), late]);
  // A proxy answers for a server that is down.
  return fresh && fresh.status < 500 ? fresh : kept;
}

/**
 * A page has started its engine, so the line is free. Another site of this origin may have emptied
 * the cache since the build was installed, and so it is filled again.
 * @param {{running: string, withCaddie?: boolean}} report `running` is the page's version
 */
async function upkeep({ running, withCaddie }) {
  const pages = await worker.clients.matchAll({ type: "window" });
  if (running === build.version && pages.length <= 1)
    await cache.tidy(() => !registration.installing && !registration.waiting);
  await cache.fill();
  if (withCaddie) await cache.fillForCaddie();
}

worker.addEventListener("install", (event) =>
  event.waitUntil(cache.fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// What cannot be fetched now is tried again at the next report.
worker.addEventListener("message", (event) => event.waitUntil(upkeep(event.data).catch(() => {})));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== root.origin || !pathname.startsWith(root.pathname)) return;
  const name = pathname.slice(root.pathname.length);
  if (request.mode === "navigate" && ["", "index.html"].includes(name))
    event.respondWith(page(request));
  else if (name.startsWith("app/") || name === build.manifest)
    event.respondWith(cache.file(request));
});
