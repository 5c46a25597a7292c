// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { Download, DownloadError } from "../../../apps/web/src/golf_web/pages/engine/download.js";
import { unpacked } from "../../../apps/web/src/golf_web/pages/engine/packs.js";

const PACK = Buffer.from('[["a/한.pyc", 3], ["empty", 0], ["b", 2]]\n1\n345');
const GZIP = gzipSync(PACK);
const FILES = { first: GZIP.subarray(0, 20), second: GZIP.subarray(20) };
const PIECES = Object.entries(FILES).map(([name, content]) => [name, content.length]);

/** `faults` answer the first requests for the second piece. */
function downloading(context, ...faults) {
  const [asked, progress] = [[], []];
  context.mock.method(globalThis, "fetch", async ({ pathname }) => {
    const name = pathname.split("/").at(-1);
    asked.push(name);
    return (name === "second" && faults.shift()?.()) || new Response(FILES[name]);
  });
  const download = new Download("http://127.0.0.1/golf/", PIECES, (...step) => progress.push(step));
  return { asked, progress, content: download.inflated(PIECES) };
}

test("a pack gives each file's own bytes", () => {
  const files = unpacked(PACK).map(([name, content]) => [name, String(content)]);
  assert.deepEqual(files, [
    ["a/한.pyc", "1\n3"],
    ["empty", ""],
    ["b", "45"],
  ]);
});

test("only the piece that came short is fetched again, and counts once", async (context) => {
  const { asked, progress, content } = downloading(context, () => new Response("cut"));
  assert.deepEqual(Buffer.from(await content), PACK);
  assert.deepEqual(asked, ["first", "second", "second"]);
  assert.deepEqual(progress.at(-1), [GZIP.length, GZIP.length]);
});

test("after three attempts it fails, and names the piece", async (context) => {
  const signIn = () => new Response("<html>".repeat(99));
  const missing = () => new Response("", { status: 404 });
  await assert.rejects(
    downloading(context, signIn, missing, missing).content,
    (error) => error instanceof DownloadError && error.message === "second: HTTP 404",
  );
});
