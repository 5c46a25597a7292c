// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";

import { Line } from "../../../apps/web/src/golf_web/pages/play/line.js";
import { deadlineOf } from "../../../apps/web/src/golf_web/pages/play/socket-line.js";

const NOTHING = new Uint8Array();
const ASKER = { today: "2026-01-01" };

function greetedLine() {
  const sent = [];
  const line = new Line((request) => sent.push(request));
  line.hear({ v: 1, pars: {} });
  return { line, sent };
}

test("replies find their requests in any order, and a null is an answer too", async () => {
  const { line, sent } = greetedLine();
  const [first, second] = ["best", "share"].map((type) => line.ask({ type }, NOTHING, ASKER));
  line.hear({ id: sent[1].id, refusal: { cause: "no_game_open" } });
  line.hear({ id: sent[0].id, answer: null });
  await assert.rejects(second, { cause: "no_game_open" });
  assert.equal(await first, null);
  assert.equal(line.waiting.size, 0);
});

test("a lost line refuses what was waiting, and what is asked until it greets again", async () => {
  const { line, sent } = greetedLine();
  const waiting = line.ask({ type: "best" }, NOTHING, ASKER);
  line.lose();
  await assert.rejects(waiting, { cause: "offline" });
  await assert.rejects(line.ask({ type: "best" }, NOTHING, ASKER), { cause: "offline" });
  assert.equal(sent.length, 1);
});

test("a frame that answers nothing is news", () => {
  const { line } = greetedLine();
  const news = [];
  line.addEventListener("news", ({ detail }) => news.push(detail));
  line.hear({ progress: 0.5 });
  assert.deepEqual(news, [{ progress: 0.5 }]);
});

test("a socket is given up on by its most pressing request, with time for uploads", () => {
  const waiting = (ask, bytes = 0) => ({ ask, bytes, since: 0 });
  const [move, review] = [waiting({ type: "draw", seq: 1 }), waiting({ type: "review" })];
  assert.equal(deadlineOf([review]), 60_000);
  assert.equal(deadlineOf([waiting({ type: "new-daily" })]), 12_000);
  assert.equal(deadlineOf([review, move]), 6000);
  assert.equal(deadlineOf([waiting({ type: "import" }, 100_000), move]), 16_000);
});
