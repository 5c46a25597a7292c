// @ts-check
// The engine's worker: it answers the page's requests with the game's own Python.

import { createCaddie } from "./caddie.js";
import { Download } from "./download.js";
import { failureOf, startPython } from "./python.js";

/**
 * Posts frames as a server would, and besides them `{loading: [received, total]}` and `{failure}`.
 * @param {{root: string, engine: import("./offer.js").Engine, server?: string}} order `server` is
 *   the `golf serve` that share links lead to, if they do not lead to the site at `root`
 */
export async function beEngine({ root, engine, server }) {
  try {
    const parts = fetchParts(root, engine);
    const python = await startPython(root, engine, parts);
    const handOver = createCaddie(
      { root, engine, parts: await parts },
      guarded((outcome) => python.withBytes(outcome, (bytes) => bridge.pondered(bytes))),
      guarded((failure) => bridge.lose_caddie(failure.cause === "download")),
    );
    const bridge = python.engine.Bridge(answer, handOver, root, server);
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

/** @param {(value: any) => void} action */
function guarded(action) {
  return (/** @type {any} */ value) => {
    try {
      action(value);
    } catch (error) {
      fail(error);
    }
  };
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failure: failureOf(error) });
}
