// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";

import { spreadOut, squeezed } from "../../../apps/web/src/golf_web/pages/engine/snapshots.js";

test("memory comes back whole from its used pages, the last and shorter one included", async () => {
  const memory = new Uint8Array(10 * 65536 + 64);
  for (const at of [0, 4 * 65536 - 1, memory.length - 1]) memory[at] = 10;
  const kept = new Uint8Array(await squeezed(memory).arrayBuffer());
  assert.ok(kept.length < 3 * 65536);
  assert.ok(Buffer.from(spreadOut(kept)).equals(memory));
});
