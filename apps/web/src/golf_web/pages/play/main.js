// @ts-check
// The game in the browser: what every screen shares, and when one is drawn anew.

import { fill } from "../common/dom.js";
import { guardPresses } from "../common/shield.js";
import { onLanguage, say } from "../common/words.js";
import { onNewDay } from "./dates.js";
import { startPlaying } from "./hosting.js";
import { showLiveBar } from "./live-bar.js";
import { live, startLive } from "./live.js";
import { followHistory, go, onArrival } from "./navigation.js";
import { notify, placeNotices } from "./notices.js";
import { takeOpenedLinks } from "./opened-links.js";
import { lookAfterGames, tellRefusal } from "./openings.js";
import { screenAt } from "./screens.js";
import { topSheet } from "./sheet.js";
import { wakeSoundOnTouch } from "./sounds.js";
import { onChangeElsewhere } from "./storage.js";

const LULL = 100;

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let left = new AbortController();
let refreshing = 0;

function show() {
  left.abort();
  left = new AbortController();
  const screen = screenAt(location, left.signal);
  if (!screen) {
    notify(say("web.no-such-game"));
    return go("", { replace: true });
  }
  document.title = say("game.title");
  fill(app, screen);
  placeNotices();
}

function arrive() {
  show();
  if (!topSheet()) app.querySelector("h1")?.focus({ preventScroll: true });
}

/** The start screen and the lists show the date and what is stored. A game minds itself. */
function refresh() {
  // An import in another tab changes thousands of entries, one after another.
  clearTimeout(refreshing);
  refreshing = setTimeout(() => app.querySelector(".start, .listing") && show(), LULL);
}

startPlaying();
guardPresses();
wakeSoundOnTouch();
followHistory();
lookAfterGames();
onArrival(() => queueMicrotask(arrive));
startLive();
showLiveBar();
live.addEventListener("switch", refresh);
onLanguage(show);
onNewDay(refresh);
onChangeElsewhere((name) => /^(result|friend)\./.test(name) && refresh());
takeOpenedLinks().then((any) => any && refresh(), tellRefusal);
show();
