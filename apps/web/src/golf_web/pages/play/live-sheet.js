// Going live: the nickname, then the link and who is watching.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { copy, shareByPhone } from "./clipboard.js";
import { changeLink, goLive, live, stopLive } from "./live.js";
import { server } from "./server.js";
import { setSetting, setting } from "./settings.js";
import { reachNote } from "./share.js";
import { openSheet } from "./sheet.js";

const MAX_NICKNAME = 24;

export function openLive() {
  const sheet = openSheet("live", say("live.go"));
  const state = el("p", { class: "live-state", role: "status" });
  let shown = null;

  function show() {
    state.textContent = liveText();
    const wanted = live.on ? (live.status?.link ?? "soon") : "off";
    if (wanted === shown) return;
    const hasStopped = shown && !live.on;
    shown = wanted;
    sheet.show(say(live.on ? "live.badge" : "live.go"), live.on ? [state, onAir()] : invitation());
    // A second Enter on Stop must not go live again.
    (hasStopped ? sheet.element : sheet.element.querySelector(".primary"))?.focus();
  }

  live.addEventListener("change", show, { signal: sheet.signal });
  show();
}

export function liveText() {
  if (!live.status) return say("live.connecting");
  if (!server.greeting || !live.status.on_air) return say("live.reconnecting");
  return say("live.watching", { count: live.status.watching });
}

function invitation() {
  const name = el("input", {
    type: "text",
    maxlength: MAX_NICKNAME,
    value: setting("nickname"),
    autocomplete: "off",
  });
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

function onAir() {
  const stop = button(say("live.stop"), { onclick: stopLive });
  if (!live.status) return stop;
  const { link, reach } = live.status;
  const field = el(
    "textarea",
    { readonly: true, rows: 2, "aria-label": say("web.live.link") },
    link,
  );
  const send = async () => (await shareByPhone(link)) || copy(field);
  return [
    field,
    reachNote(reach),
    el("p", { class: "muted" }, say("reach.while-open")),
    button(say("web.live.send"), { icon: "share", kind: "primary", onclick: send }),
    el("div", { class: "pair" }, button(say("live.new-link"), { onclick: changeLink }), stop),
  ];
}
