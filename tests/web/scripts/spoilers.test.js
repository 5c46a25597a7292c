import assert from "node:assert/strict";
import { test } from "node:test";

import { Spoilers } from "../../../apps/web/src/golf_web/pages/watch/spoilers.js";

function storageOf(entries) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => (storage[key] = text),
  });
  return Object.assign(storage, entries);
}

test("a daily that was agreed to or played needs no second warning, and any other does", () => {
  const storage = storageOf({
    "golf.spoilers": '{"v":1,"dailies":["2026-03-01"]}',
    "golf.result.a": '{"v":1,"outcome":{"daily":"2026-03-02"}}',
    "golf.result.b": "{",
  });
  new Spoilers(() => storage).allow("2026-03-03");
  const later = new Spoilers(() => storage);
  const allowed = [1, 2, 3, 4].map((day) => later.areAllowed(`2026-03-0${day}`));
  assert.deepEqual(allowed, [true, true, true, false]);
});

test("with storage blocked, a choice lasts as long as the page", () => {
  const spoilers = new Spoilers(() => assert.fail("blocked"));
  assert.equal(spoilers.areAllowed("2026-03-01"), false);
  spoilers.allow("2026-03-01");
  assert.equal(spoilers.areAllowed("2026-03-01"), true);
});
