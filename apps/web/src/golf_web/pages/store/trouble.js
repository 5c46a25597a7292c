// @ts-check
// Tells the player what is wrong with the browser's storage.

import { notify, setStandingNotice } from "../blocks/notices.js";
import { say } from "../common/words.js";

const ON_SHOW = 12_000;

const told = new Set();
const damaged = new Set();
let timer = 0;

/**
 * Each is told once.
 * @param {"blocked" | "full" | "newer"} trouble
 */
export function tellTrouble(trouble) {
  if (!told.has(trouble)) notify(say(`web.storage.${trouble}`));
  told.add(trouble);
}

/** @param {unknown} error from the storage */
export function tellFailure(error) {
  const name = /** @type {Error | null} */ (error)?.name;
  tellTrouble(
    name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked",
  );
}

/**
 * Damage is found in several places as a page opens, and one notice counts it all.
 * Two readers may find one entry before it has been set aside, so this gives those that are new.
 * @param {string[]} entries a name for each
 */
export function tellDamage(entries) {
  const news = entries.filter((entry) => !damaged.has(entry));
  for (const entry of news) damaged.add(entry);
  setStandingNotice("damaged", say("web.storage.damaged", { count: damaged.size }));
  clearTimeout(timer);
  timer = setTimeout(setStandingNotice, ON_SHOW, "damaged", null);
  return news;
}
