// The strip above the cards: the way back, the figures, the sound and the menu.

import { el, fill, icon, iconButton } from "../common/dom.js";
import { createHud } from "../common/hud.js";
import { say } from "../common/words.js";
import { dotted } from "./controls.js";
import { courseShown, live } from "./live.js";
import { openMenu } from "./menu-sheet.js";
import { back } from "./navigation.js";
import { announce, spareRoom } from "./notices.js";
import { backToReview } from "./openings.js";
import { openScorecard } from "./scorecard-sheet.js";
import { setSetting, setting } from "./settings.js";

export function createBar(game, signal) {
  const hud = createHud();
  const title = el("h1", { tabindex: -1 }, say("game.title"));
  const sound = iconButton("sound-on", say("settings.sound"), { onclick: toggleSound });
  const card = el("button", {
    type: "button",
    hidden: true,
    "aria-label": say("scorecard.title"),
    title: say("scorecard.title"),
    onclick: () => openScorecard(game),
  });
  const leave = iconButton("back", say("action.back"), {
    onclick: () => (game.view?.practice ? backToReview(game) : back()),
  });
  const element = el(
    "div",
    { class: "bar" },
    leave,
    el("div", { class: "caption" }, title, spareRoom()),
    el("div", { class: "score" }, hud.element, card),
    sound,
    iconButton("menu", say("web.menu"), { onclick: () => game.view && openMenu(game) }),
  );

  function toggleSound() {
    setSetting("sound", !setting("sound"));
    announce(dotted(say("settings.sound"), say(setting("sound") ? "settings.on" : "settings.off")));
  }

  function showSound() {
    fill(sound, icon(setting("sound") ? "sound-on" : "sound-off"));
    sound.setAttribute("aria-pressed", setting("sound"));
  }

  function show() {
    const { view } = game;
    if (!view) return;
    hud.show(view);
    if (view.practice) leave.setAttribute("aria-label", (leave.title = say("study.back")));
    card.hidden = view.hole_count === 1;
    const name = courseShown(view);
    fill(title, dotted(name, say(`rule.${view.rule}`), view.practice && say("score.practice")));
  }

  live.addEventListener("switch", show, { signal });
  addEventListener("setting", showSound, { signal });
  showSound();
  return { element, show, toggleSound };
}
