import assert from "node:assert/strict";
import { test } from "node:test";

import { Publisher } from "../../../apps/web/src/golf_web/pages/live/live-publisher.js";

const LOG = Array.from({ length: 150 }, (_, seq) => ({ seq }));

function onLine({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "setInterval"] });
  const line = { sent: [], told: [], tick: (ms) => mock.timers.tick(ms) };
  const socket = {
    send: (message) => line.sent.push(message),
    replace: () => line.told.push("new socket"),
    close: () => line.told.push("closed"),
  };
  const listeners = {
    onStanding: (standing) => line.told.push(standing),
    onReplaced: () => line.told.push("replaced"),
  };
  const connect = (ears) => Object.assign(line, ears) && socket;
  line.publisher = new Publisher(connect, { secret: "s", nickname: "" }, listeners);
  line.taken = () => line.sent.splice(0).map(({ type, events }) => events?.length ?? type);
  return line;
}

test("a log goes in paced batches, and whole again under the server's number after a break", (t) => {
  const line = onLine(t);
  line.publisher.begin(1, LOG.slice(0, 140));
  line.onOpen();
  line.publisher.extend(LOG);
  assert.deepEqual(line.taken(), ["hello", "begin", 100]);
  line.tick(25);
  assert.deepEqual(line.taken(), [50]);
  line.onMessage({ game: 7 });
  line.onClose(1006);
  line.onOpen();
  assert.deepEqual(line.sent[1], { type: "begin", game: 7, seq: 149 });
  assert.deepEqual(line.told, [{ game: 7 }, null]);
});

test("an end made offline is told later, with none of the moves that were not sent", (t) => {
  const line = onLine(t);
  line.publisher.begin(1, LOG);
  line.publisher.end();
  line.onOpen();
  assert.deepEqual(line.sent.slice(1), [{ type: "goodbye", ended: true }]);
  line.onClose(1000);
  assert.deepEqual(line.told, ["closed"]);
});

test("a line that answers no probe is replaced", (t) => {
  const line = onLine(t);
  line.onOpen();
  line.tick(5000);
  line.onMessage({ game: 0 });
  line.tick(5000);
  assert.deepEqual(line.taken(), ["hello", "probe", "probe"]);
  line.tick(5000);
  assert.deepEqual(line.told, [{ game: 0 }, "new socket"]);
});

test("it does not fight another tab for the link", (t) => {
  const line = onLine(t);
  line.onOpen();
  line.onClose(4409);
  assert.deepEqual(line.told, ["closed", "replaced"]);
});
