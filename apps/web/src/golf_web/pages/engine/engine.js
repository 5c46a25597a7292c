// @ts-check
// The engine's worker: it answers the page's requests with the game's own Python.

import { createCaddie } from "./caddie.js";
import { Download } from "./download.js";
import { failureOf, startPython } from "./python.js";

/**
 * Posts frames as a server would, and besides them `{loading: [received, total]}` and `{failure}`.
 * @param {object} order
 * @param {string} order.root
 * @param {import("./offer.js").Engine} order.engine
 * @param {string} [order.site] where share links may lead, as may `server`
 * @param {string} [order.server]
 * @param {boolean} [order.worksAhead] whether the caddie may be fetched before it is asked for
 */
export async function beEngine({ root, engine, site, server, worksAhead = false }) {
  /** @param {unknown} error */
  const fail = (error) => postMessage({ failure: failureOf(error) });
  /** @type {(action: (value: any) => void) => (value: any) => void} */
  const guarded = (action) => (value) => {
    try {
      action(value);
    } catch (error) {
      fail(error);
    }
  };

  try {
    const parts = fetchParts(root, engine);
    const python = await startPython(root, engine, parts);
    const handOver = createCaddie(
      { root, engine, parts: await parts },
      guarded((outcome) => python.withBytes(outcome, (bytes) => bridge.pondered(bytes))),
      guarded((failure) => bridge.lose_caddie(failure.cause === "download")),
    );
    // A timer would wait 4 ms each time, and far longer in a hidden tab.
    const turns = new MessageChannel();
    turns.port1.onmessage = guarded(() => bridge.go_on());
    const wake = () => turns.port2.postMessage(null);
    const bridge = python.engine.Bridge(answer, handOver, wake, worksAhead, site, server);
    onmessage = guarded(({ data: { frame, upload } }) =>
      python.withBytes(upload, (bytes) => bridge.receive(frame, bytes)),
    );
    bridge.greet();
  } catch (error) {
    fail(error);
  }
}

/**
 * @param {string} root
 * @param {import("./offer.js").Engine} engine
 */
async function fetchParts(root, { wasm, packs }) {
  const download = new Download(root, [wasm, ...packs].flat(), (...loading) =>
    postMessage({ loading }),
  );
  const [module, ...contents] = await Promise.all([
    download.inflated(wasm).then((content) => WebAssembly.compile(content)),
    ...packs.map((pack) => download.inflated(pack)),
  ]);
  return { module, packs: contents };
}

/** @param {string} frame */
function answer(frame) {
  postMessage(JSON.parse(frame));
}
