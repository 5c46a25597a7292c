// @ts-check
// Makes the records last on a phone, and says once where they will not follow the player.

import { notify } from "../blocks/notices.js";
import { topSheet } from "../blocks/sheet.js";
import { allow } from "../common/spoilers.js";
import { say } from "../common/words.js";
import { lastStartPage } from "../play/player.js";
import { go } from "../screens/navigation.js";
import { read } from "../screens/perform.js";
import { read as readEntry, write } from "../store/storage.js";
import { isChatApp } from "./chat-apps.js";
import { offerRealBrowser, offerToBring, onHomeScreen } from "./moving.js";
import { RECORDS_HASH, recordsIn } from "./records-link.js";

/** Call it on arriving at a screen. */
export function welcome() {
  const isAtStart = !location.hash && !location.search && !topSheet();
  if (location.hash.startsWith(RECORDS_HASH)) takeRecords(location.hash);
  else if (onHomeScreen() && isAtStart && lastStartPage().newcomer && !isDone("bring"))
    // iOS may end the page while the player is fetching the records from Safari.
    offerToBring().signal.addEventListener("abort", () => noteDone("bring"));
}

/** @param {{daily?: string | null}} view of a hole that has just been finished */
export function afterResult({ daily }) {
  if (daily) allow("dailies", daily);
  // Firefox asks the player, and so is asked once. Others grant it unasked to an installed app.
  if (!isDone("persist") || matchMedia("(display-mode: standalone)").matches)
    navigator.storage?.persist?.().catch(() => {});
  noteDone("persist");
  if (!isChatApp(navigator.userAgent) || isDone("leave")) return;
  noteDone("leave");
  notify(say("phone.leave.notice"), { label: say("phone.leave.offer"), onclick: offerRealBrowser });
}

/**
 * They are only offered, since anybody can send such a link.
 * @param {string} hash
 */
async function takeRecords(hash) {
  const records = await recordsIn(hash).catch(() => null);
  go("", { replace: true });
  if (records) setTimeout(read, 0, records, {});
  else notify(say("phone.cut-short"));
}

/** @param {string} what */
function isDone(what) {
  return readEntry("phone")?.[what] === true;
}

/** @param {string} what */
function noteDone(what) {
  if (!isDone(what)) write("phone", { ...readEntry("phone"), [what]: true });
}
