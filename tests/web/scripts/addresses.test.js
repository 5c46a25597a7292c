import assert from "node:assert/strict";
import { test } from "node:test";

import { addressOf, readAddress } from "../../../apps/web/src/golf_web/pages/screens/addresses.js";

test("an address gives back its screen and its sheets, whatever a name holds", () => {
  const sheets = [{ type: "show-result" }, { type: "show-friend", who: { name: "민지 /@=%#" } }];
  assert.deepEqual(readAddress(`#${addressOf("/game/a", sheets)}`), { screen: "/game/a", sheets });
});

test("a link can only show something", () => {
  const drop = { type: "drop-friend", who: { name: "Ann" } };
  assert.deepEqual(readAddress(addressOf("", [drop])).sheets, []);
  const disguised = `/@show-friend=${encodeURIComponent(JSON.stringify(drop))}`;
  assert.equal(readAddress(disguised).sheets[0].type, "show-friend");
});

test("a sheet that was cut short is left out", () => {
  assert.deepEqual(readAddress("#/@show-friends/@show-week=%7B%2").sheets, [
    { type: "show-friends" },
  ]);
});
