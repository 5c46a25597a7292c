// @ts-check
// Short messages, and sentences for a screen reader alone. None ever moves a card.
//
// Each lies in room that the screen has to spare, if it fits there. The rest go in a strip, which is
// above an open sheet, floats over a screen with cards, and pushes any other screen down.

import { button, el } from "../common/dom.js";

const BRIEF = 3500;
const PER_LETTER = 45;
const TO_DECIDE = 6000;
const SPOKEN_KEPT = 4;
const GAP = 4; // between two notices, as in the style sheet

/** @typedef {{label: string, onclick: () => void}} Offer */

/** @type {Set<HTMLElement>} */
const notices = new Set();
/** @type {Map<string, HTMLElement>} */
const standing = new Map();
/** @type {{strip: HTMLElement, spoken: HTMLElement} | undefined} */
let made;

function parts() {
  if (made) return made;
  const strip = el("div", { class: "toasts", role: "status" });
  const spoken = el("div", { class: "visually-hidden", role: "log", "aria-live": "polite" });
  document.body.prepend(strip, spoken);
  return (made = { strip, spoken });
}

/** For when a sheet or a screen has come or gone. */
export function placeNotices() {
  const { strip } = parts();
  // A modal dialog hides and silences the rest of the page.
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const home = sheet ?? document.body;
  if (strip.parentNode !== home) home.prepend(strip);
  const rooms = [...document.querySelectorAll(".spare-room")]
    .map((element) => ({ element, width: element.clientWidth, left: element.clientHeight }))
    .filter(({ width, left }) => !sheet && width * left > 0)
    .sort((one, other) => other.width * other.left - one.width * one.left);
  // Those about the cards choose first.
  const inTurn = [...notices].sort((one, other) => +isAboutCards(other) - +isAboutCards(one));
  for (const notice of inTurn) {
    const place = roomFor(notice, rooms) ?? strip;
    // One that is moved is said again by a screen reader.
    if (notice.parentNode !== place) place.append(notice);
  }
}

/** @param {Element} notice */
function isAboutCards(notice) {
  return notice.matches(".prompt, .hint, .ending");
}

/**
 * Takes its height from the first room that has it left, in smaller type if it must.
 * @param {HTMLElement} notice
 * @param {{element: Element, width: number, left: number}[]} rooms
 */
function roomFor(notice, rooms) {
  const copy = /** @type {HTMLElement} */ (notice.cloneNode(true));
  copy.setAttribute("aria-hidden", "true");
  for (const isTight of rooms.length > 0 ? [false, true] : [false]) {
    for (const each of [notice, copy]) each.classList.toggle("tight", isTight);
    for (const room of rooms) {
      const { offsetHeight: height, scrollWidth: width } = room.element.appendChild(copy);
      copy.remove();
      if (height > room.left || width > room.width) continue;
      room.left -= height + GAP;
      return room.element;
    }
  }
  return null;
}

/** A place where a screen has nothing in use. The screen gives it a size. */
export function spareRoom() {
  const room = el("div", { class: "spare-room", role: "status" });
  new ResizeObserver(() => requestAnimationFrame(placeNotices)).observe(room);
  return room;
}

/**
 * @param {string} text
 * @param {Offer} [offer] a button in it
 */
export function notify(text, offer) {
  for (const old of notices) if (old.firstChild?.textContent === text) showNotice(old, false);
  const notice = noticeOf("", text, offer);
  const end = () => showNotice(notice, false);
  notice.querySelector("button")?.addEventListener("click", end);
  setTimeout(end, BRIEF + PER_LETTER * text.length + (offer ? TO_DECIDE : 0));
  showNotice(notice, true);
}

/**
 * A message that stays until it is given again with no text.
 * @param {string} name
 * @param {string | false | null | undefined} text
 * @param {Offer} [offer]
 */
export function setStandingNotice(name, text, offer) {
  const old = standing.get(name);
  if (old?.firstChild?.textContent === (text || undefined)) return;
  if (old) showNotice(old, false);
  if (!text) return void standing.delete(name);
  const notice = noticeOf(name, text, offer);
  standing.set(name, notice);
  showNotice(notice, true);
}

/**
 * For a notice that draws itself.
 * @param {HTMLElement} notice
 * @param {boolean} wanted
 */
export function showNotice(notice, wanted) {
  if (notices.has(notice) === wanted) return;
  if (wanted) notices.add(notice);
  else if (notices.delete(notice)) notice.remove();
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
