// Runs compile_inside.py in Pyodide, in the folder that golf_web.site.compiling has laid out.

import { readFileSync } from "node:fs";

import { loadPyodide } from "./pyodide/pyodide.mjs";

// With a fixed seed, the same source compiles to the same bytes.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/build", process.cwd());
try {
  python.runPython(readFileSync("compile_inside.py", "utf8"));
} catch (error) {
  console.error(`error: ${error.message.trim().split("\n").at(-1)}`);
  process.exitCode = 1;
}
