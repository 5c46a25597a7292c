// @ts-check
// The game in the browser: what every screen shares, and when one is drawn anew.

import { placeNotices } from "../blocks/notices.js";
import { topSheet } from "../blocks/sheet.js";
import { fill } from "../common/dom.js";
import { guardPresses } from "../common/shield.js";
import { onLanguage, say } from "../common/words.js";
import { showLiveBar } from "../live/live-bar.js";
import { live, startLive } from "../live/live.js";
import { welcome } from "../phone/keeping.js";
import { takeLookFromAddress } from "../phone/sent-by-server.js";
import { onNewDay } from "../screens/dates.js";
import { followHistory, onArrival } from "../screens/navigation.js";
import { listenForPresses } from "../screens/perform.js";
import { screenAt, sheetsAt } from "../screens/screens.js";
import { refreshFront } from "../screens/sheets.js";
import { wakeSoundOnTouch } from "../table/sounds.js";
import { onJournal, startPlayer } from "./player.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
let left = new AbortController();

function show() {
  left.abort();
  left = new AbortController();
  const screen = screenAt(location, left.signal);
  document.title = say("game.title");
  fill(app, screen);
  placeNotices();
  return screen;
}

function arrive() {
  sheetsAt(location, show());
  welcome();
  if (!topSheet()) app.querySelector("h1")?.focus({ preventScroll: true });
}

takeLookFromAddress();
startPlayer();
guardPresses();
wakeSoundOnTouch();
followHistory();
listenForPresses();
onArrival(() => queueMicrotask(arrive));
startLive();
showLiveBar();
onLanguage(show);
onJournal(refreshFront);
onNewDay(refreshFront);
addEventListener("setting", refreshFront);
live.addEventListener("switch", refreshFront);
document.addEventListener("visibilitychange", () => document.hidden || refreshFront());
sheetsAt(location, show());
welcome();
