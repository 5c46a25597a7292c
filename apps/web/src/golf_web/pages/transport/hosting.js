// @ts-check
// Decides what plays the game. A static site has only the engine. Under `golf serve` the socket
// plays at once, and the engine takes over if the server has one to offer.

import { carried } from "../common/dom.js";
import { killedThePage, lookAfter, savesData } from "../engine/visit.js";
import { EngineLine } from "./engine-line.js";
import { tellOfEngine } from "./engine-notice.js";
import { server, useEngine, useSocket } from "./server.js";
import { tellOfWaiting } from "./waiting-notice.js";

/** @typedef {import("../engine/offer.js").Offer} Offer */

// The first moves have the line and the processor to themselves.
const HEAD_START = 1000;
const WHILE_PREPARING = 3000;

export function startPlaying() {
  /** @type {Offer | null} */
  const offer = carried("offer");
  if (!offer || offer.served) useSocket();
  if (!offer) server.addEventListener("online", () => setTimeout(askForEngine, HEAD_START));
  else if (!offer.served) tellOfEngine(takeEngine(offer));
  else if (!killedThePage(offer)) takeEngine(offer);
  tellOfWaiting();
}

let asked = false;

async function askForEngine() {
  if (asked || savesData()) return;
  asked = true;
  const reply = await fetch("engine.json")
    .then((response) => response.json())
    .catch(() => ({ lost: true }));
  // After a lost request, the next greeting asks again.
  asked = !reply.lost && !reply.preparing;
  if (reply.engine && !killedThePage(reply)) takeEngine(reply);
  else if (reply.preparing) setTimeout(askForEngine, WHILE_PREPARING);
}

/** @param {Offer} offer */
function takeEngine(offer) {
  const engine = new EngineLine(offer);
  const mayComeNow = () => engine.status.failure?.cause === "download";
  engine.addEventListener("status", () => {
    const { stage } = engine.status;
    if (stage === "failed" && offer.served && server.inPage) useSocket();
  });
  for (const network of [globalThis, server])
    network.addEventListener("online", () => mayComeNow() && engine.start());
  lookAfter(engine, offer);
  useEngine(engine);
  engine.start();
  return engine;
}
