// @ts-check
// Everything about a game that is not a move.

import { doing } from "../blocks/actions.js";
import { row } from "../blocks/controls.js";
import { openSheet } from "../blocks/sheet.js";
import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { openLive } from "../live/live-sheet.js";
import { live } from "../live/live.js";
import { ask } from "../play/player.js";
import { scorecard } from "../table/scorecard.js";
import { openHelp } from "./help-sheet.js";
import { perform } from "./perform.js";
import { openSettings } from "./settings-sheet.js";

/** @import { Game } from "../table/game.js" */
/** @import { Does } from "../transport/types.js" */

/**
 * @param {Game} game
 * @param {() => void} restart
 */
export function openMenu({ view, stakes }, restart) {
  /** @type {(icon: string, key: string, action: () => void, disabled?: boolean) => Element} */
  const item = (icon, key, action, disabled = false) =>
    row(icon, say(key), null, { disabled, onclick: () => [sheet.close(), action()] });
  /** @param {Does} does */
  const performing = (does) => () => perform(does);
  /** @type {Does} */
  let share = { type: "share-game" };
  const sheet = openSheet(
    "menu",
    say("web.menu"),
    el(
      "div",
      { class: "pair" },
      view.hole_count > 1 && item("flag", "scorecard.title", () => openScorecard(view)),
      item("restart", "action.restart", restart, !view.can_undo),
      item("review", "study.so-far", performing({ type: "watch", hole: view.hole - 1 })),
      // A daily has no other game like it.
      stakes.another && item("plus", "action.new-game", performing(stakes.another)),
      item("share", "action.share", () => perform(share)),
      live.offered && item("live", live.on ? "live.badge" : "live.go", openLive),
      item("save", "action.save-replay", performing({ type: "save-game", form: "replay" })),
      item("help", "help.title", openHelp),
      item("settings", "settings.title", openSettings),
      item("home", "action.home", performing({ type: "go", to: "home" })),
    ),
  );
  // A wait after the tap would cost Safari's leave to share. If this fails, the tap says why.
  ask({ type: "share-game" }, { signal: sheet.signal, quiet: true }).then(
    (answer) => answer.type === "send" && (share = answer),
    () => {},
  );
}

/**
 * The scorecard of a round under way. A finished hole's cell opens its review.
 * @param {Game["view"]} view
 */
export function openScorecard(view) {
  openSheet(
    "round-card",
    say("scorecard.title"),
    scorecard(view, (hole) => doing({ type: "watch", hole })),
    view.scorecard.length > 0 && el("p", { class: "muted" }, say("scorecard.choose")),
  );
}
