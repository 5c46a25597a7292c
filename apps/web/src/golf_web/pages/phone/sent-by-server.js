// @ts-check
// A server's spectator page cannot write to a static site's storage. So it tells of a look by
// sending the spectator here, to `#saw/DATE/TOKEN` or `?code=CODE#saw/CODE/TOKEN`.

import { isOwnLink, noteLook } from "../common/seen.js";

/** Call it before anything reads the address. */
export function takeLookFromAddress() {
  const [place, cards, token] = location.hash.split("/");
  if (place !== "#saw") return;
  const server = document.querySelector("meta[name=golf-server]")?.getAttribute("content");
  // Or a link in a chat could take a friend's first go away.
  const isFromServer = Boolean(server && document.referrer === new URL("/", server).href);
  const isDaily = /^\d/.test(cards);
  if (isFromServer && !isOwnLink(token)) noteLook(isDaily ? { daily: cards } : { code: cards });
  history.replaceState(null, "", location.pathname + location.search);
  if (isFromServer && isDaily) history.back();
}
