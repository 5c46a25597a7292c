// @ts-check
// The keys of the table.

import { keyName } from "../common/key-names.js";

/** @type {Record<string, string>} */
const ACTIONS = {
  Space: "draw",
  ArrowDown: "draw",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyZ: "undo",
  Backspace: "undo",
  KeyY: "redo",
  KeyH: "hint",
  Slash: "hint",
  KeyW: "fan",
  ArrowUp: "fan",
  KeyM: "sound",
  Digit0: "sound",
};
// Holding any other key down would run through the stock, or a column.
const REPEATING = ["left", "right", "undo", "redo"];

/** @typedef {Partial<Record<string, (column: number) => void>>} Actions */

/**
 * @param {() => Actions} actions those that apply just now; `column` takes the column, from 0
 * @param {AbortSignal} signal
 */
export function listenToKeys(actions, signal) {
  window.addEventListener("keydown", (event) => press(event, actions()), { signal });
}

/** @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey">} event */
export function actionOf(event) {
  const key = keyName(event);
  if (/^Digit[1-7]$/.test(key)) return { name: "column", column: Number(key.at(-1)) - 1 };
  return { name: key === "Backspace" && event.shiftKey ? "redo" : ACTIONS[key], column: -1 };
}

/**
 * Moves the focus to the next column that has cards, round the ends.
 * @param {Element} table
 * @param {number} by
 */
export function moveAmongColumns(table, by) {
  const targets = [...table.querySelectorAll("button")].filter(({ dataset }) => dataset.column);
  const open = targets.filter(
    (target) => target === document.activeElement || !target.matches("[aria-disabled=true]"),
  );
  const here = open.findIndex((target) => target === document.activeElement);
  open.at(here < 0 ? Math.min(by, 0) : (here + by) % open.length)?.focus();
}

/** Whoever goes on playing has left the button that Tab reached, and Space draws again. */
export function leaveButton() {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement && focused.matches("button:not(.target, dialog *)"))
    focused.blur();
}

/**
 * @param {KeyboardEvent} event
 * @param {Actions} actions
 */
function press(event, actions) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  /** @param {string} selector */
  const isOn = (selector) => event.target instanceof Element && event.target.matches(selector);
  // Held a little too long, the key that ends a hole would go on to press "Next hole".
  if (event.repeat && /Space|Enter/.test(event.code) && isOn("button"))
    return event.preventDefault();
  const { name, column } = actionOf(event);
  const action = actions[name];
  // Space still presses a button that was reached with Tab, but on the cards it draws.
  if (!action || (event.code === "Space" && isOn("button:not(.target)"))) return;
  event.preventDefault();
  leaveButton();
  if (!event.repeat || REPEATING.includes(name)) action(column);
}
