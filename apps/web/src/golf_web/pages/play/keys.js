// Keys go by where they are, not by what they type, so Caps Lock and Hangul change nothing.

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
  NumpadDivide: "hint",
  KeyM: "sound",
  Digit0: "sound",
  Numpad0: "sound",
};
// Holding any other key down would run through the stock, or a column.
const REPEATING = ["left", "right", "undo", "redo"];

/** `actions()` gives those that apply just now; `column` takes the column, from 0. */
export function listenToKeys(actions, signal) {
  addEventListener("keydown", (event) => press(event, actions()), { signal });
}

function press(event, actions) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // Held a little too long, the key that ends a hole would go on to press "Next hole".
  if (event.repeat && /Space|Enter/.test(event.code) && event.target.matches?.("button"))
    return event.preventDefault();
  const digit = /^(?:Digit|Numpad)([1-7])$/.exec(event.code)?.[1];
  const name = digit
    ? "column"
    : event.code === "Backspace" && event.shiftKey
      ? "redo"
      : ACTIONS[event.code];
  // Space still presses a button that was reached with Tab, but on the cards it draws.
  const pressesButton = event.code === "Space" && event.target.matches?.("button:not(.target)");
  if (!actions[name] || pressesButton) return;
  event.preventDefault();
  if (!event.repeat || REPEATING.includes(name)) actions[name](digit - 1);
}
