// @ts-check
// A press that changes the screen never lands twice: for a moment, a shield lies where it fell.
// The rest of the screen stays live, so fast play loses nothing.

import { el } from "./dom.js";

const DOUBLE_TAP = 320;
// Cards, round buttons and fields are there to be pressed again and again.
const PRESSED_ONCE = ":is(button, a[href]):not(.target, .round, [data-repeats])";

/** @type {HTMLElement | undefined} */
let shield;
/** @type {{x: number, y: number} | null} */
let spot = null; // of the latest press, unless that was a key's
/** @type {Element | null} */
let pressed = null; // what the shield was raised for
let pressedBy = ""; // the key, if it was one
let lastKey = "";
let isDown = false;
let isStray = false; // the press under way was not meant for what lies under it now
let timer = 0;

export function guardPresses() {
  shield = el("div", { class: "shield" });
  const first = { capture: true };
  addEventListener("pointerdown", begin, first);
  for (const end of ["pointerup", "pointercancel"])
    addEventListener(end, () => (isDown = false), first);
  addEventListener("mousedown", (event) => isStray && swallow(event), first);
  addEventListener("click", click, first);
  addEventListener("keydown", key, first);
}

/** For whatever puts something new on the screen, or takes something away. */
export function raiseShield() {
  if (!shield) return;
  isStray ||= isDown;
  clearTimeout(timer);
  timer = setTimeout(lower, DOUBLE_TAP);
  if (!spot) return;
  Object.assign(shield.style, { left: `${spot.x}px`, top: `${spot.y}px` });
  // Nothing outside a modal dialog can be hit.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);
}

function lower() {
  [pressed, pressedBy] = [null, ""];
  shield?.remove();
}

/** @param {PointerEvent} event */
function begin(event) {
  [isDown, isStray, lastKey] = [true, event.target === shield, ""];
  if (isStray) return;
  lower();
  spot = { x: event.clientX, y: event.clientY };
}

/** @param {MouseEvent} event */
function click(event) {
  const control = event.target instanceof Element ? event.target.closest(PRESSED_ONCE) : null;
  const unwanted = (isStray && event.detail > 0) || (control && control === pressed);
  isStray = false;
  if (unwanted) return swallow(event);
  if (!control) return;
  raiseShield();
  [pressed, pressedBy] = [control, lastKey];
}

/**
 * Space presses a button, and on the table that follows it would draw.
 * @param {KeyboardEvent} event
 */
function key(event) {
  if (event.code === "Space" && pressedBy === "Space") return swallow(event);
  pressedBy = "";
  [spot, lastKey] = [null, event.code];
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
