// Short messages over whatever is on screen, and sentences for a screen reader alone.

import { el } from "../common/dom.js";

const BRIEF = 3500;
const PER_LETTER = 45;
const SPOKEN_KEPT = 4;

const shown = el("div", { class: "toasts", role: "status" });
const spoken = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });

/** A modal dialog hides and silences the rest of the page, so the messages move into it. */
export function placeNotices(dialog) {
  (dialog ?? document.body).append(shown);
}

export function notify(text) {
  for (const old of shown.children) if (old.textContent === text) old.remove();
  const notice = el("p", { class: "toast" }, text);
  shown.append(notice);
  setTimeout(() => notice.remove(), BRIEF + PER_LETTER * text.length);
}

/** A message that stays until it is given again with no text. */
export function setStandingNotice(name, text) {
  const old = shown.querySelector(`.${name}`);
  if (old?.textContent === text) return;
  old?.remove();
  if (text) shown.prepend(el("p", { class: `toast ${name}` }, text));
}

export function announce(text) {
  spoken.append(el("p", {}, text));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild.remove();
}

document.body.append(shown, spoken);
