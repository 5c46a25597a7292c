// @ts-check
// What is at stake on the table: the first go, and a friend's score.

import { dotted } from "../blocks/controls.js";
import { notify, placeNotices, showNotice } from "../blocks/notices.js";
import { el, fill, iconButton } from "../common/dom.js";
import { say } from "../common/words.js";
import { perform } from "../screens/perform.js";
import { showSheet } from "../screens/sheets.js";
import { setSetting, setting } from "../store/settings.js";

/** @import { Press, Sheet, Stakes } from "../transport/types.js" */

/**
 * Presses one of the table's buttons, or first asks, if that would cost the first go.
 * @param {Stakes["costly"][number]} button
 * @param {Stakes} stakes
 */
export function pressOrWarn(button, { costly }) {
  /** @type {Press} */
  const press = { type: "press", button };
  if (!costly.includes(button) || !setting("warn_first_go")) return perform(press);
  showSheet(warning(press));
}

/**
 * The twin of `golf_play.first_go.warning`, for a table whose engine has not come.
 * @param {Press} press
 * @returns {Sheet}
 */
function warning(press) {
  const always = /** @type {const} */ ({ type: "remember", then: press, warn_first_go: false });
  return {
    type: "sheet",
    name: "warning",
    title: say("first-go.title"),
    blocks: [
      { type: "note", text: say(`first-go.why.${press.button}`) },
      { type: "note", text: say("first-go.about"), tone: "muted" },
    ],
    actions: [
      { label: say("first-go.keep"), does: { type: "go", to: "back" }, style: "primary" },
      { label: say(`first-go.go-on.${press.button}`), does: press },
      { label: say("first-go.stop-warning"), does: always, style: "quiet" },
    ],
  };
}

/**
 * The score to beat stands with the notices, so that it neither covers a card nor moves one.
 * Where the table has no room for it, `line` has its latest words in place of the bar's title.
 * @param {AbortSignal} signal
 */
export function createRival(signal) {
  const words = el("p");
  const hide = iconButton("close", say("web.rival.hide"), {
    onclick: () => [setSetting("show_rival", false), notify(say("web.rival.hidden"))],
  });
  const element = el("div", { class: "toast rival" }, words, hide);
  const line = el("p", { class: "rival-line" });
  let shown = "";
  signal.addEventListener("abort", () => showNotice(element, false));

  /** @param {Stakes["rival"]} rival */
  function show(rival) {
    const text = rival && setting("show_rival") ? dotted(rival.to_beat, rival.at_draw) : "";
    if (text === shown) return;
    shown = text;
    line.textContent = rival?.at_draw || text;
    fill(words, el("b", {}, rival?.to_beat), el("span", {}, rival?.at_draw));
    showNotice(element, text !== "");
    placeNotices();
  }

  return { line, show };
}
