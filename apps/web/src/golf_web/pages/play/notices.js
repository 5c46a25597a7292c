// @ts-check
// Short messages, which cover nothing, and sentences for a screen reader alone.
//
// They lie above an open sheet; or in room that the screen has to spare, if they fit there; or else
// in a strip of their own, which pushes the screen down.

import { button, el } from "../common/dom.js";

const BRIEF = 3500;
const PER_LETTER = 45;
const TO_DECIDE = 6000;
const SPOKEN_KEPT = 4;

/** @typedef {{label: string, onclick: () => void}} Offer */

/** @type {{shown: HTMLElement, spoken: HTMLElement} | undefined} */
let made;
let hasSpilt = false;

function parts() {
  if (made) return made;
  const shown = el("div", { class: "toasts", role: "status" });
  const spoken = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  document.body.prepend(shown, spoken);
  addEventListener("resize", () => (hasSpilt = false));
  return (made = { shown, spoken });
}

/** For when a sheet or a screen has come or gone. */
export function placeNotices() {
  const { shown } = parts();
  /** @param {Element} home */
  const moveTo = (home) => shown.parentNode !== home && home.prepend(shown);
  // A modal dialog hides and silences the rest of the page.
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const rooms = [...document.querySelectorAll(".spare-room")].filter((room) => room.clientHeight);
  hasSpilt = false;
  for (const room of sheet ? [] : rooms) {
    moveTo(room);
    if (shown.offsetHeight <= room.clientHeight && shown.scrollWidth <= room.clientWidth) return;
    hasSpilt = true;
  }
  moveTo(sheet ?? document.body);
}

/** A place where a screen has nothing in use. The screen gives it a size. */
export function spareRoom() {
  const room = el("div", { class: "spare-room" });
  // The strip itself resizes the room, so a notice that has spilt does not try it again.
  function refit() {
    if (hasSpilt) return;
    const wasInside = room.contains(parts().shown);
    placeNotices();
    hasSpilt ||= wasInside && !room.contains(parts().shown);
  }
  new ResizeObserver(() => requestAnimationFrame(refit)).observe(room);
  return room;
}

/**
 * @param {string} text
 * @param {Offer} [offer] a button in it
 */
export function notify(text, offer) {
  const { shown } = parts();
  for (const old of shown.children) if (old.firstChild?.textContent === text) old.remove();
  const notice = noticeOf("", text, offer);
  const end = () => [notice.remove(), placeNotices()];
  notice.querySelector("button")?.addEventListener("click", end);
  setTimeout(end, BRIEF + PER_LETTER * text.length + (offer ? TO_DECIDE : 0));
  shown.append(notice);
  placeNotices();
}

/**
 * A message that stays until it is given again with no text.
 * @param {string} name
 * @param {string | false | null | undefined} text
 * @param {Offer} [offer]
 */
export function setStandingNotice(name, text, offer) {
  const { shown } = parts();
  const old = shown.querySelector(`.toast.${name}`);
  if (old?.firstChild?.textContent === (text || undefined)) return;
  old?.remove();
  if (text) shown.prepend(noticeOf(name, text, offer));
  placeNotices();
}

/**
 * For a notice that draws itself.
 * @param {HTMLElement} notice
 * @param {boolean} wanted
 */
export function showNotice(notice, wanted) {
  if (notice.isConnected === wanted) return;
  if (wanted) parts().shown.prepend(notice);
  else notice.remove();
  placeNotices();
}

/** @param {string} text */
export function announce(text) {
  const { spoken } = parts();
  spoken.append(el("p", {}, text));
  if (spoken.children.length > SPOKEN_KEPT) spoken.firstChild?.remove();
}

/**
 * @param {string} name
 * @param {string} text
 * @param {Offer} [offer]
 */
function noticeOf(name, text, offer) {
  const control = offer && button(offer.label, { onclick: offer.onclick });
  return el("div", { class: `toast ${name}` }, el("p", {}, text), control);
}
