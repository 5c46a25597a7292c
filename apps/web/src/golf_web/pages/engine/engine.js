// @ts-check
// The engine's worker: it answers the page's requests with the game's own Python.

import { createCaddie } from "./caddie.js";
import { Download } from "./download.js";
import { failureOf, startPython } from "./python.js";
import { Snapshots } from "./snapshots.js";

const AFTER_THE_FIRST_MOVES = 1500;

/**
 * Posts frames as a server would, and besides them `{loading: [received, total]}` and `{failure}`.
 * @param {{root: string, engine: import("./offer.js").Engine, site?: string, server?: string}} order
 *   the last two are where share links may lead
 */
export async function beEngine({ root, engine, site, server }) {
  const snapshots = new Snapshots(root, engine);
  /** @param {unknown} error */
  async function fail(error) {
    const failure = failureOf(error);
    if (failure.cause === "crashed") {
      console.error(error);
      await snapshots.forget();
    }
    postMessage({ failure });
  }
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
    const withMemory = Promise.all([parts, snapshots.read()]).then(([fetched, memory]) => ({
      ...fetched,
      memory,
    }));
    const python = await startPython(root, engine, withMemory, (memory) =>
      setTimeout(() => snapshots.write(memory), AFTER_THE_FIRST_MOVES),
    );
    const handOver = createCaddie(
      { root, engine, parts: await parts },
      guarded((outcome) => python.withBytes(outcome, (bytes) => bridge.pondered(bytes))),
      guarded((failure) => bridge.lose_caddie(failure.cause === "download")),
    );
    const bridge = python.engine.Bridge(answer, handOver, site, server);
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
