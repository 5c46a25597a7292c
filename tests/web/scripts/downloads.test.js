import assert from "node:assert/strict";
import { test } from "node:test";

import { dropsDownloads } from "../../../apps/web/src/golf_web/pages/blocks/downloads.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15";
const android = (view) =>
  `Mozilla/5.0 (Linux; Android 14; SM-S911N${view}) Chrome/126.0.0.0 Mobile Safari/537.36`;

test("an app's built-in browser drops downloads", () => {
  const agents = [
    `${IPHONE} Mobile/15E148`,
    `${IPHONE} Mobile/15E148 Safari/604.1 KAKAOTALK/10.8.0 (INAPP)`,
    `${IPHONE} Mobile/15E148 Safari Line/14.9.0`,
    android("; wv"),
  ];
  assert.deepEqual(agents.filter(dropsDownloads), agents);
});

test("a browser of its own does not", () => {
  const agents = [
    `${IPHONE} Version/17.5 Mobile/15E148 Safari/604.1`,
    `${IPHONE} CriOS/126.0 Mobile/15E148 Safari/604.1`,
    android(""),
    "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0",
  ];
  assert.deepEqual(agents.filter(dropsDownloads), []);
});
