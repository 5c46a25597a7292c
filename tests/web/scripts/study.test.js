// @ts-check

import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, placeIn } from "../../../apps/web/src/golf_web/pages/review/places.js";
import { Study } from "../../../apps/web/src/golf_web/pages/review/study.js";

const LABELS = [
  { move: "1", right: true },
  { move: "d", right: false },
];

/**
 * @param {number[]} stops
 * @returns {any}
 */
function commentary(stops) {
  const moment = (/** @type {number} */ step) =>
    stops.includes(step) ? { seconds: 4, labels: LABELS } : { seconds: 1 };
  return { stops, moments: [0, 1, 2, 3].map(moment) };
}

/** Two holes of three moves, of which the second is not finished. */
function studyOf(place = {}) {
  const hole = (/** @type {boolean} */ finished) => ({
    steps: [0, 1, 2, 3].map((at) => ({
      view: { hole_finished: finished && at === 3 },
      seconds: 2,
    })),
    hindsight: commentary([2]),
  });
  /** @type {any} */
  const replay = { holes: [hole(true), hole(false)], first_hole: 0, speeds: [1, 2] };
  return new Study(replay, place);
}

test("an address gives its place back, and nonsense in it is left out", () => {
  const place = /** @type {const} */ ({ hole: 1, step: 2, lens: "hindsight" });
  assert.deepEqual(studyOf(placeIn(addressOf(place).split("/"))).place, place);
  assert.deepEqual(studyOf(placeIn(["0", "-1", "x"])).place, { hole: 0, step: 0, lens: "caddie" });
  assert.deepEqual(studyOf(placeIn(["99", "99"])).place, { hole: 1, step: 3, lens: "caddie" });
});

test("it plays from hole to hole at the replay's pace, and then starts again", () => {
  const study = studyOf();
  study.caddies.set(0, commentary([1]));
  study.nextSpeed();
  const waits = [];
  for (study.togglePlay(); study.playing; study.advance()) waits.push(study.seconds);
  assert.deepEqual(waits, [0.5, 2, 0.5, 0.5, 1, 1, 1]);
  study.togglePlay();
  assert.deepEqual([study.hole, study.step, study.playing], [0, 0, true]);
});

test("a retry counts first tries, keeps to its hole, and ends at its last mistake", () => {
  const study = studyOf({ step: 3 });
  study.caddies.set(0, commentary([0, 2]));
  study.beginRetry();
  const { retry } = study;
  assert.ok(retry);
  for (const move of ["7", "d"]) retry.choose(move);
  assert.deepEqual(retry.labels, [LABELS[1]]);
  retry.choose("1");
  study.goOnWithRetry();
  study.openHole(1);
  retry.choose("1");
  assert.deepEqual([study.hole, study.step, retry.done, retry.rightAtOnce], [0, 2, true, 1]);
  study.goOnWithRetry();
  assert.deepEqual([study.retry, study.step], [null, 2]);
});
