// The strip above the cards: the way back, the figures, the sound and the menu.

import { dotted } from "../blocks/controls.js";
import { announce, spareRoom } from "../blocks/notices.js";
import { redraw } from "../blocks/redraw.js";
import { el, fill, icon, iconButton } from "../common/dom.js";
import { say } from "../common/words.js";
import { courseShown, live } from "../live/live.js";
import { openMenu, openScorecard } from "../screens/menu-sheet.js";
import { back } from "../screens/navigation.js";
import { perform } from "../screens/perform.js";
import { setSetting, setting } from "../store/settings.js";
import { createHud } from "./hud.js";
import { pressOrWarn } from "./stakes.js";

export function createBar(game, signal, rivalLine) {
  const hud = createHud();
  const title = el("h1", { tabindex: -1 }, say("game.title"));
  const sound = iconButton("sound-on", say("settings.sound"), { onclick: toggleSound });
  const card = el("button", {
    type: "button",
    hidden: true,
    "aria-label": say("scorecard.title"),
    title: say("scorecard.title"),
    onclick: () => openScorecard(game.view),
  });
  const leave = iconButton("back", say("action.back"), {
    onclick: () => (game.view.practice ? perform({ type: "go", to: "review" }) : back()),
  });
  const restart = () => pressOrWarn("restart", game.stakes);
  const element = el(
    "div",
    { class: "bar" },
    leave,
    el("div", { class: "caption" }, title, rivalLine, spareRoom()),
    el("div", { class: "score" }, hud.element, card),
    sound,
    iconButton("menu", say("web.menu"), { onclick: () => openMenu(game, restart) }),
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
    const { view, stakes } = game;
    hud.show(view);
    if (view.practice) leave.setAttribute("aria-label", (leave.title = say("study.back")));
    card.hidden = view.hole_count === 1;
    const name = courseShown(view);
    // A daily's rule goes without saying.
    const rule = !view.daily && say(`rule.${view.rule}`);
    const firstGo = stakes.first_go && [" · ", el("b", {}, say("score.first-go"))];
    redraw(title, dotted(name, rule, view.practice && say("score.practice")), firstGo);
  }

  live.addEventListener("switch", show, { signal });
  addEventListener("setting", showSound, { signal });
  showSound();
  return { element, show, toggleSound };
}
