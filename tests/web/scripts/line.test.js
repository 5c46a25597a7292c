// @ts-check
import assert from "node:assert/strict";
import { test } from "node:test";

import { Line } from "../../../apps/web/src/golf_web/pages/transport/line.js";
import { deadlineOf } from "../../../apps/web/src/golf_web/pages/transport/socket-line.js";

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

test("a pending view comes before the answer, and gives the request a long deadline", async () => {
  const { line, sent } = greetedLine();
  const views = [];
  const meanwhile = (view) => views.push(view);
  const answer = line.ask({ type: "show-result" }, NOTHING, ASKER, { meanwhile });
  line.hear({ id: sent[0].id, answer: "so far", more: true });
  assert.deepEqual([views, line.waiting.get(sent[0].id).isSlow], [["so far"], true]);
  line.hear({ id: sent[0].id, answer: "whole" });
  assert.equal(await answer, "whole");
});

test("a request is cancelled when its screen goes, but not once it has been answered", async () => {
  const { line, sent } = greetedLine();
  const screen = new AbortController();
  const [answered, left] = [1, 2].map(() => line.ask({ type: "save" }, NOTHING, ASKER, screen));
  line.hear({ id: sent[0].id, answer: "in time" });
  screen.abort();
  line.hear({ id: sent[1].id, answer: "too late" });
  assert.deepEqual(
    sent.slice(2).map(({ ask }) => ask),
    [{ type: "cancel", request: sent[1].id }],
  );
  assert.equal(await Promise.race([left, answered]), "in time");
  assert.equal(line.waiting.size, 0);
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
  const [move, review] = [
    waiting({ type: "draw", seq: 1 }),
    { ...waiting({ type: "review" }), isSlow: true },
  ];
  assert.equal(deadlineOf([review]), 60_000);
  assert.equal(deadlineOf([waiting({ type: "new-daily" })]), 12_000);
  assert.equal(deadlineOf([review, move]), 6000);
  assert.equal(deadlineOf([waiting({ type: "import" }, 100_000), move]), 16_000);
});
