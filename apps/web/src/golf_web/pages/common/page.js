// What the spectator's page and the replay's have in common: the bar on top, and a notice.

import { button, el, iconButton, picture } from "./dom.js";
import { looks, setLooks } from "./looks.js";
import { language, say, setLanguage } from "./words.js";

/** `lead` comes before the heading, and `extras` between it and the settings. */
export function bar(lead, heading, ...extras) {
  const panel = settings();
  return el(
    "header",
    { class: "page-bar" },
    lead,
    el("div", { class: "page-heading" }, heading),
    extras,
    iconButton("settings", say("settings.title"), {
      class: "button round quiet",
      id: "settings",
      onclick: () => panel.showModal(),
    }),
    panel,
  );
}

export function homeLink() {
  return el(
    "a",
    { class: "home-link", href: "../", "aria-label": say("game.title") },
    picture("logo"),
  );
}

/** A panel in the middle of the course, under the logo. */
export function notice(...content) {
  return el(
    "div",
    { class: "centred" },
    el("div", { class: "notice panel" }, picture("logo", "logo"), content),
  );
}

/** One tap into the same cards. */
export function playLink(code, wholeRound, props = {}) {
  const label = say(wholeRound ? "action.play-same-round" : "action.play-same");
  const href = `../?code=${encodeURIComponent(code)}`;
  return button(label, { kind: "primary", icon: "flag", href, ...props });
}

function settings() {
  const other = language() === "ko" ? "en" : "ko";
  const panel = el(
    "div",
    { class: "panel" },
    button(say("watch.other-language"), { lang: other, onclick: () => switchTo(other) }),
    toggle("settings.four-colour", "fourColour"),
    toggle("settings.reduced-motion", "reducedMotion"),
  );
  const onclick = ({ target }) => target === dialog && dialog.close();
  const props = { class: "page-settings", "aria-label": say("settings.title"), onclick };
  const dialog = el("dialog", props, panel);
  return dialog;
}

function switchTo(other) {
  setLanguage(other);
  // The page has been built anew, and the focus would be lost with the old one.
  document.getElementById("settings").focus();
}

function toggle(key, look) {
  const onchange = (event) => setLooks({ [look]: event.target.checked });
  const input = el("input", { type: "checkbox", role: "switch", checked: looks[look], onchange });
  return el("label", {}, say(key), input);
}
