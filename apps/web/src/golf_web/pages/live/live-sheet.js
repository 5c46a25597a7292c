// @ts-check
// Going live: the nickname, then the link and who is watching.

import { copy, shareByPhone } from "../blocks/clipboard.js";
import { notify } from "../blocks/notices.js";
import { reachNote } from "../blocks/share.js";
import { openSheet } from "../blocks/sheet.js";
import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { setSetting, setting } from "../store/settings.js";
import { changeLink, goLive, live, stopLive } from "./live.js";

const MAX_NICKNAME = 24;

export function openLive() {
  const sheet = openSheet("live", say("live.go"));
  const state = el("p", { class: "live-state", role: "status" });
  let asking = false;
  let shown = "";

  /** @param {boolean} on */
  function ask(on) {
    asking = on;
    show();
  }

  function show() {
    state.textContent = liveText();
    const wanted = !live.on ? "off" : asking ? "asking" : (live.status?.link ?? "soon");
    if (wanted === shown) return;
    if (!live.on && shown) return sheet.close();
    shown = wanted;
    if (!live.on) sheet.show(say("live.go"), invitation());
    else if (asking) sheet.show(say("live.new-link"), question(ask));
    else sheet.show(say("live.badge"), state, onAir(ask));
    const first = sheet.element.querySelector(".primary");
    if (first instanceof HTMLElement) first.focus();
  }

  live.addEventListener("change", show, { signal: sheet.signal });
  show();
}

export function liveText() {
  if (!live.status) return say("live.connecting");
  if (!live.status.on_air) return say("live.reconnecting");
  return say("live.watching", { count: live.status.watching });
}

function invitation() {
  const name = el("input", {
    type: "text",
    maxlength: MAX_NICKNAME,
    value: setting("nickname"),
    autocomplete: "off",
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    setSetting("nickname", name.value.trim());
    goLive();
  };
  return el(
    "form",
    { class: "stack", onsubmit },
    el("p", {}, say("live.about")),
    el("label", { class: "labelled" }, say("live.nickname"), name),
    button(say("live.go"), { icon: "live", kind: "primary", type: "submit" }),
  );
}

/** @param {(on: boolean) => void} ask */
function question(ask) {
  const change = () => [changeLink(), ask(false)];
  return [
    el("p", {}, say("live.new-link-about")),
    button(say("live.keep-link"), { kind: "primary", onclick: () => ask(false) }),
    button(say("live.change-link"), { icon: "link", onclick: change }),
  ];
}

/** @param {(on: boolean) => void} ask */
function onAir(ask) {
  const stop = button(say("live.stop"), { onclick: () => [stopLive(), notify(say("live.ended"))] });
  if (!live.status) return stop;
  const { link, reach } = live.status;
  const field = el(
    "textarea",
    { readonly: true, rows: 2, "aria-label": say("web.live.link") },
    link,
  );
  const send = async () => (await shareByPhone(link)) || copy(field);
  const renew = button(say("live.new-link"), { onclick: () => ask(true) });
  return [
    field,
    reachNote(reach),
    el("p", { class: "muted" }, say("reach.while-open")),
    button(say("web.live.send"), { icon: "share", kind: "primary", onclick: send }),
    el("div", { class: "pair" }, renew, stop),
  ];
}
