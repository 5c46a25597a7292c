import assert from "node:assert/strict";
import { test } from "node:test";

import { cardBox, layoutOf } from "../../../apps/web/src/golf_web/pages/common/layout.js";

const SIZES = [
  [320, 500],
  [360, 570],
  [390, 770],
  [640, 310],
  [844, 290],
  [768, 950],
  [1280, 750],
  [2560, 1390],
];

function overlap(a, b) {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

for (const [width, height] of SIZES) {
  test(`at ${width}×${height} all lies on the table, and nothing on anything else`, () => {
    const layout = layoutOf(width, height, true);
    const feet = [0, 1, 2, 3, 4, 5, 6].map((column) => cardBox(layout, column, 4));
    const boxes = [...feet, layout.stock, layout.waste, layout.left, layout.right];
    for (const box of boxes) {
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.w <= width && box.y + box.h <= height);
      assert.equal(boxes.filter((other) => overlap(box, other)).length, 1);
    }
  });
}
