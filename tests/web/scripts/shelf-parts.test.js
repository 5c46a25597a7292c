import assert from "node:assert/strict";
import { test } from "node:test";

import { partsFor } from "../../../apps/web/src/golf_web/pages/play/shelf-parts.js";

const [TODAY, YESTERDAY] = ["2026-12-25", "2026-12-24"];

function resultOf(id, daily) {
  const course = daily ? `daily ${daily} 7` : `single standard ${id}`;
  return { outcome: { id, daily }, touched: 1, code: id, course, firsts: [{ code: `${id}-1` }] };
}

const RESULTS = [
  resultOf("here", TODAY),
  resultOf("imported", TODAY),
  resultOf("before", YESTERDAY),
  resultOf("single"),
];
const FRIENDS = RESULTS.slice(1).map(({ course }) => ({ course, key: course }));
const SHELF = { games: () => [], results: () => RESULTS, friends: () => FRIENDS };

function sent(ask, game) {
  return partsFor(ask, SHELF, { today: TODAY, game });
}

test("a report has every score, and the moves and friends of its own course alone", () => {
  const { results, friends } = sent({ type: "report" }, "here");
  assert.deepEqual(
    results.map(({ outcome, code }) => [outcome.id, code]),
    [
      ["here", "here"],
      ["imported", "imported"],
      ["before", undefined],
      ["single", undefined],
    ],
  );
  assert.deepEqual(friends, [FRIENDS[0]]);
  assert.deepEqual(sent({ type: "share" }, "single").results, [RESULTS[3]]);
});

test("a request whose results may come back to be stored is sent them whole", () => {
  const asks = [
    { type: "note-loss", code: "before-1" },
    { type: "new-daily", day: YESTERDAY },
    ...["same-as", "receive", "import-records", "export-records"].map((type) => ({ type })),
  ];
  for (const ask of asks) assert.ok(sent(ask).results.includes(RESULTS[2]), ask.type);
});

test("a random deal needs no shelf, and the start screen only the dailies", () => {
  assert.deepEqual(sent({ type: "new-deal" }), {});
  const { results, friends } = sent({ type: "start-page" });
  assert.deepEqual([results.length, friends], [3, [FRIENDS[0]]]);
});
