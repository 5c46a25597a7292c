// @ts-check
// The strip that says LIVE and stops it. It stands above every screen and every sheet.

import { notify } from "../blocks/notices.js";
import { topSheet } from "../blocks/sheet.js";
import { button, el, fill } from "../common/dom.js";
import { raiseShield } from "../common/shield.js";
import { onLanguage, say } from "../common/words.js";
import { liveText, openLive } from "./live-sheet.js";
import { live, stopLive } from "./live.js";

export function showLiveBar() {
  const bar = el("section", { class: "on-air" });
  const state = el("span", { class: "on-air-state" });

  function build() {
    bar.setAttribute("aria-label", say("web.live.bar"));
    const badge = el("strong", {}, say("live.badge"));
    const open = el("button", { type: "button", onclick: openOnce }, badge, state);
    fill(bar, open, button(say("live.stop-short"), { icon: "close", onclick: stop }));
    show();
  }

  function show() {
    document.documentElement.classList.toggle("is-live", live.on);
    if (live.on && state.textContent !== liveText()) state.textContent = liveText();
    // A modal sheet makes the rest of the page inert, so the strip moves into it.
    const place = topSheet() ?? document.body;
    if (!live.on) bar.remove();
    else if (bar.parentNode !== place) place.append(bar);
  }

  live.addEventListener("change", show);
  new MutationObserver(show).observe(document.body, { childList: true });
  onLanguage(build);
  build();
}

function openOnce() {
  if (!topSheet()?.classList.contains("live")) openLive();
}

function stop() {
  raiseShield();
  stopLive();
  notify(say("live.ended"));
}
