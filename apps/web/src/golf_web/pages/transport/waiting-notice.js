// @ts-check
// Says so, within a second, whenever the page is waiting for an answer.

import { setStandingNotice } from "../blocks/notices.js";
import { onLanguage, say } from "../common/words.js";
import { server } from "./server.js";

// A blink of the network is not worth a word.
const GRACE = 600;

export function tellOfWaiting() {
  let [timer, ungreetedSince, lost, told] = [0, Date.now(), false, false];

  function show() {
    clearTimeout(timer);
    const pressing = [...server.line.waiting.values()].filter(isPressing);
    const moments = pressing.map(({ since }) => since);
    // The engine has a notice of its own for as long as it loads.
    if (!server.greeting && !server.inPage) moments.push(ungreetedSince);
    const left = Math.min(...moments) + GRACE - Date.now();
    if (left > 0 && left < Infinity) timer = setTimeout(show, left);
    told = left <= 0;
    const gone = lost && !server.greeting;
    const slow = say(server.inPage ? "engine.working" : "web.waiting");
    setStandingNotice("offline", told && gone && (server.parting || say("web.offline")));
    setStandingNotice("slow", told && !gone && slow);
  }

  server.addEventListener("online", () => (lost = false));
  server.addEventListener("offline", () => {
    // If the line was silent before it was given up, the player has been told already.
    if (!lost) ungreetedSince = told ? 0 : Date.now();
    lost = true;
  });
  for (const type of ["online", "offline", "change"]) server.addEventListener(type, show);
  onLanguage(show);
  show();
}

/**
 * In the page, only a command is worth a word: moves are on show already, and cannot be lost.
 * @param {import("./line.js").Waiting} waiting
 */
function isPressing({ ask, isSlow }) {
  const isUnseen = "seq" in ask || ["journal", "resume", "show-start"].includes(ask.type);
  return !isSlow && !(server.inPage && isUnseen);
}
