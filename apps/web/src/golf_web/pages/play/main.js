// The game in the browser: which screen the address asks for, and what every screen shares.

import { el, fill, picture } from "../common/dom.js";
import { guardPresses } from "../common/shield.js";
import { onLanguage, say } from "../common/words.js";
import { onNewDay } from "./dates.js";
import { startPlaying } from "./hosting.js";
import { invitationScreen, sharedReplayScreen } from "./invitation-screen.js";
import { showLiveBar } from "./live-bar.js";
import { live, startLive } from "./live.js";
import { followHistory, go, onArrival } from "./navigation.js";
import { notify, placeNotices } from "./notices.js";
import { begin, beginDaily, beginShared, takeUp, tellRefusal } from "./openings.js";
import { recordsScreen } from "./records-screen.js";
import { reviewScreen } from "./review-screen.js";
import { topSheet } from "./sheet.js";
import { wakeSoundOnTouch } from "./sounds.js";
import { startScreen } from "./start-screen.js";
import { onChangeElsewhere } from "./storage.js";
import { tableScreen } from "./table-screen.js";

const LULL = 100;

const app = document.getElementById("app");
let left = new AbortController();
let refreshing = null;

function show() {
  left.abort();
  left = new AbortController();
  const screen = screenAt(location.hash, left.signal);
  if (!screen) {
    notify(say("web.no-such-game"));
    return go("", { replace: true });
  }
  document.title = say("game.title");
  fill(app, screen);
  placeNotices();
}

function screenAt(hash, signal) {
  const [, place, id, part] = hash.split("/");
  if (hash.startsWith("#g/")) return invitationScreen(signal, hash.slice("#g/".length));
  if (place === "replay") return sharedReplayScreen(signal, id);
  if (place === "records") return recordsScreen(signal);
  if (place !== "game") return startScreen(signal);
  const game = takeUp(id);
  return game && (part === "review" ? reviewScreen : tableScreen)(signal, game);
}

function arrive() {
  show();
  if (!topSheet()) app.querySelector("h1")?.focus({ preventScroll: true });
}

/** The start screen and the records show the date and what is stored. A game minds itself. */
function refresh() {
  // An import in another tab changes thousands of entries, one after another.
  clearTimeout(refreshing);
  refreshing = setTimeout(() => app.querySelector(".start, .records") && show(), LULL);
}

/** A link can name a friend's game, a position in it to try from, or a date's daily. */
function openingBy(query) {
  const [code, hole, moves, daily] = ["code", "hole", "moves", "daily"].map((name) =>
    query.get(name),
  );
  const instead = { replace: true };
  if (daily) return beginDaily(daily, instead);
  if (code && moves)
    return begin({ type: "try-from", code, hole: Number(hole), moves: Number(moves) }, instead);
  return code && beginShared(code, instead);
}

startPlaying();
guardPresses();
wakeSoundOnTouch();
followHistory();
onArrival(() => queueMicrotask(arrive));
startLive();
showLiveBar();
live.addEventListener("switch", refresh);
onLanguage(show);
onNewDay(refresh);
onChangeElsewhere((name) => name.startsWith("result.") && refresh());

const opening = openingBy(new URLSearchParams(location.search));
if (opening) {
  fill(
    app,
    el(
      "main",
      { class: "screen waiting" },
      picture("logo", "logo"),
      el("h1", {}, say("game.title")),
    ),
  );
  opening.catch((refusal) => [tellRefusal(refusal), go("", { replace: true })]);
} else show();
