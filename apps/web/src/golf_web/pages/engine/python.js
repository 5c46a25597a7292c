// @ts-check
// Starts Pyodide in a worker, from parts that have been fetched already.

import { DownloadError } from "./download.js";
import { unpacked } from "./packs.js";

const LIBRARY = "/engine";
// Pyodide wants its standard library as a zip file. Ours is in the packs, which start quicker.
const EMPTY_ZIP = Uint8Array.from({ length: 22 }, (_, at) => [80, 75, 5, 6][at] ?? 0);

/**
 * @typedef {object} Parts
 * @property {WebAssembly.Module} module
 * @property {Uint8Array[]} packs
 */

/**
 * @param {string} root
 * @param {import("./offer.js").Engine} engine
 * @param {Promise<Parts>} coming
 */
export async function startPython(root, engine, coming) {
  const scripts = [engine.loader, engine.glue].map((name) =>
    import(new URL(name, root).href).catch((error) => {
      throw error instanceof SyntaxError ? error : new DownloadError(name);
    }),
  );
  const [parts, { loadPyodide }, glue] = await Promise.all([coming, ...scripts]);
  const files = parts.packs.flatMap(unpacked);
  const options = {
    indexURL: root,
    env: { PYTHONPATH: LIBRARY },
    lockFileContents: engine.lock,
    fsInit: (/** @type {any} */ system) => install(system, files),
    createPyodideModule: glue.default,
  };
  const python = await withModule(parts.module, () => loadPyodide(options));
  // The collector would go through every module again and again, and find nothing.
  python.runPython("import gc; gc.disable(); import golf_web.engine; gc.freeze(); gc.enable()");
  const toBytes = python.runPython("lambda array: array.to_bytes()");
  return {
    engine: python.pyimport("golf_web.engine"),
    /**
     * Lends an array to Python as `bytes`.
     * @template Result
     * @param {Uint8Array} array
     * @param {(bytes: any) => Result} use
     */
    withBytes(array, use) {
      const bytes = toBytes(array);
      try {
        return use(bytes);
      } finally {
        bytes.destroy();
      }
    },
  };
}

/**
 * @param {any} system Emscripten's file system
 * @param {[string, Uint8Array][]} files
 */
function install(system, files) {
  const made = new Set();
  for (const [name, content] of files) {
    const path = `${LIBRARY}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) system.mkdirTree(folder);
    made.add(folder);
    system.writeFile(path, content, { canOwn: true });
  }
}

/**
 * Pyodide's loader has no way to be handed its WebAssembly, and hangs if that cannot start. So
 * while it runs, the two functions that it would call are ours.
 * @param {WebAssembly.Module} module
 * @param {() => Promise<any>} load
 */
function withModule(module, load) {
  const realFetch = fetch;
  return new Promise((resolve, reject) => {
    globalThis.fetch = async () => new Response(EMPTY_ZIP);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const starting = WebAssembly.instantiate(module, imports);
      starting.catch(reject);
      return { module, instance: await starting };
    };
    load().then(resolve, reject);
  }).finally(() => (globalThis.fetch = realFetch));
}

/**
 * @param {unknown} error
 * @returns {import("./offer.js").Failure}
 */
export function failureOf(error) {
  // A Python error's message is its whole traceback.
  const detail = String(error).trim().split("\n").at(-1);
  if (error instanceof DownloadError) return { cause: "download", detail: error.message };
  console.error(error);
  const isTooOld = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  return { cause: isTooOld ? "unsupported" : "crashed", detail };
}
