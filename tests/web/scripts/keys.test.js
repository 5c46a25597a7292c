import assert from "node:assert/strict";
import { test } from "node:test";

import { actionOf } from "../../../apps/web/src/golf_web/pages/table/keys.js";

// The key's place, what it types, and what it does.
const LAYOUTS = {
  American: ["KeyZ z undo", "KeyZ Z undo", "KeyY y redo", "Slash / hint", "Digit0 0 sound"],
  German: ["KeyY z undo", "KeyZ y redo", "Digit7 / hint", "Slash - hint"],
  French: ["KeyW z undo", "KeyZ w fan", "Semicolon m sound", "KeyM , none", "Digit0 à sound"],
  Dvorak: ["Slash z undo", "KeyZ ; none", "KeyH d none"],
  Turkish: ["KeyN z undo", "KeyZ j none", "KeyY Dead none", "KeyH ü none"],
  Russian: ["KeyZ я undo", "KeyY н redo", "KeyH р hint", "KeyM ь sound"],
  Korean: ["KeyZ ㅋ undo", "KeyY Process redo", "KeyH ㅗ hint", "KeyM Unidentified sound"],
  "number pad": ["NumpadDivide / hint", "Numpad0 Insert sound"],
};

for (const [layout, keys] of Object.entries(LAYOUTS)) {
  test(`the keys of a ${layout} keyboard`, () => {
    for (const line of keys) {
      const [code, key, action] = line.split(" ");
      assert.equal(actionOf({ code, key }).name ?? "none", action, line);
    }
  });
}

test("a digit goes by its place, whatever it types", () => {
  for (const [code, key] of [
    ["Digit3", "3"],
    ["Digit3", '"'],
    ["Digit3", "š"],
    ["Numpad3", "PageDown"],
  ])
    assert.deepEqual(actionOf({ code, key }), { name: "column", column: 2 });
});
