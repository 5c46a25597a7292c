import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";

import { isChatApp, wayOut } from "../../../apps/web/src/golf_web/pages/phone/chat-apps.js";
import { linkWith, recordsIn } from "../../../apps/web/src/golf_web/pages/phone/records-link.js";

const SITE = "https://golf.example.org/play/";
const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) AppleWebKit/605.1.15";
const ANDROID = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Safari/537.36";

test("KakaoTalk and LINE are left by a link that keeps its records, and other apps by none", () => {
  const link = `${SITE}#records=a-b_c`;
  const [kakao, line, other] = ["KAKAOTALK 10.8.0", "Safari Line/14.2.0", "Instagram 300.0"].map(
    (app) => `${IPHONE} ${app}`,
  );
  assert.deepEqual([kakao, line, other, ANDROID].map(isChatApp), [true, true, true, false]);
  assert.equal(new URL(wayOut(kakao, link)).searchParams.get("url"), link);
  assert.equal(wayOut(line, link), `${SITE}?openExternalBrowser=1#records=a-b_c`);
  assert.equal(wayOut(other, link), null);
});

test("a link brings records whole or not at all", async () => {
  const records = `{"name":"민지","id":"${randomBytes(500).toString("hex")}"}\n`.repeat(3);
  const { hash } = new URL(await linkWith(SITE, records));
  assert.equal(new TextDecoder().decode(await recordsIn(hash)), records);
  await assert.rejects(recordsIn(hash.slice(0, -8)));
  assert.equal(await linkWith(SITE, randomBytes(50_000).toString("hex")), null);
});
