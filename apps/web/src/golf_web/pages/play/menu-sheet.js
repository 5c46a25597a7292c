// Everything about a game that is not a move.

import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { row } from "./controls.js";
import { openHelp } from "./help-sheet.js";
import { openLive } from "./live-sheet.js";
import { live } from "./live.js";
import { go } from "./navigation.js";
import { newGame } from "./result-sheet.js";
import { saveReplay } from "./saving.js";
import { openScorecard } from "./scorecard-sheet.js";
import { openSettings } from "./settings-sheet.js";
import { prepareShare } from "./share.js";
import { openSheet } from "./sheet.js";

export function openMenu(game) {
  const { view } = game;
  const item = (iconName, key, action, disabled = false) =>
    row(iconName, say(key), null, { disabled, onclick: () => [sheet.close(), action()] });
  const share = prepareShare(game);
  const sheet = openSheet(
    "menu",
    say("web.menu"),
    el(
      "div",
      { class: "pair" },
      view.hole_count > 1 && item("flag", "scorecard.title", () => openScorecard(game)),
      item("restart", "action.restart", () => game.wish({ type: "restart" }), !view.can_undo),
      item("review", "study.so-far", () => go(`/game/${game.id}/review/${view.hole}`)),
      item("plus", "action.new-game", () => newGame(game)),
      item("share", "action.share", share),
      live.offered && item("live", live.on ? "live.badge" : "live.go", openLive),
      item("save", "action.save-replay", () => saveReplay(game)),
      item("help", "help.title", openHelp),
      item("settings", "settings.title", openSettings),
      item("home", "action.home", () => go("")),
    ),
  );
}
