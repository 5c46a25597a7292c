import assert from "node:assert/strict";
import { test } from "node:test";

import { cardBox, layoutOf } from "../../../apps/web/src/golf_web/pages/table/layout.js";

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
    for (const leftHanded of [false, true]) {
      const layout = layoutOf(width, height, true, leftHanded);
      const { stock, waste, left, right, spare } = layout;
      const feet = [0, 1, 2, 3, 4, 5, 6].map((column) => cardBox(layout, column, 4));
      const boxes = [...feet, stock, waste, left, right, ...(spare.w ? [spare] : [])];
      for (const box of boxes) {
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.w <= width && box.y + box.h <= height);
        assert.equal(boxes.filter((other) => overlap(box, other)).length, 1);
      }
      assert.ok(left.x < stock.x && stock.x < right.x);
    }
  });

  test(`at ${width}×${height} a left-handed table has its stock elsewhere`, () => {
    const [usual, left] = [false, true].map((hand) => layoutOf(width, height, true, hand).stock);
    assert.ok(Math.abs(usual.x - left.x) > 30);
  });
}

test("every upright phone has room for two lines of a notice, so a hint moves no card", () => {
  for (const width of [360, 375, 390, 412, 430])
    for (let height = width * 1.29; height < width * 2.05; height += 7) {
      const { spare } = layoutOf(width, height, true);
      assert.ok(spare.h >= 53 && spare.w >= 200, `${width}×${height}: ${JSON.stringify(spare)}`);
    }
});
