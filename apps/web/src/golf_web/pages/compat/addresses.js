// @ts-check
// The addresses that release 1.0 gave to its lists, which may be in a bookmark.

import { addressOf } from "../screens/addresses.js";

/**
 * Where `#/PLACE/CODE` is now, if it has moved.
 * @param {string} place
 * @param {string} code
 */
export function currentAddress(place, code) {
  if (place === "records") return addressOf("", [{ type: "show-records" }]);
  if (place === "games") return addressOf("", [{ type: "show-records", tab: "games" }]);
  if (place === "friends") return addressOf("", [{ type: "show-friends" }]);
  if (place === "leaderboard") return addressOf("", [{ type: "show-offer", code }]);
}
