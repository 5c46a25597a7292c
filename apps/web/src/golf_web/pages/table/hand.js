// What a player touches: a button over each column's exposed card, and one over the stock.

import { el, setAvailable } from "../common/dom.js";
import { say } from "../common/words.js";
import { cardBox, place } from "./layout.js";
import { columnText } from "./narration.js";

const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const LAST_ROW = 4;
const SLOP = 8; // pixels that a press may wander before it is a drag
const CLICK_LAG = 500;
const DOUBLE_CLICK = 300;
const SAME_SPOT = 4;

export function createHand(cards, { onPlay, onDraw }) {
  let view, layout, clicked;
  const exposed = (index) => view.columns[index].at(-1);
  const play = (index) => exposed(index) && onPlay(index, exposed(index));
  const columns = COLUMNS.map((index) =>
    target(
      () => play(index),
      (event) => (isSecondClick(event) ? { release() {} } : grab(index, event)),
    ),
  );
  const stock = target(onDraw, () => ({ release: onDraw }));
  columns.forEach((button, index) => (button.dataset.column = index + 1));
  stock.dataset.stock = "";

  /** A double click means one card. Quick taps of a finger on one column are each meant. */
  function isSecondClick({ clientX, clientY, timeStamp }) {
    const first = clicked;
    clicked = null;
    if (!first || timeStamp - first.timeStamp > DOUBLE_CLICK) return false;
    return Math.hypot(clientX - first.clientX, clientY - first.clientY) < SAME_SPOT;
  }

  function grab(index, press) {
    const name = exposed(index);
    const card = cards.get(name);
    const stillExposed = () => card && exposed(index) === name;
    const cancel = () => card?.dragged && card.moveTo(card.box, card.depth);
    function release(offset) {
      const tapped = Math.hypot(offset.x, offset.y) < layout.columns.w / 3;
      if (tapped && press.pointerType === "mouse") clicked = press;
      if (stillExposed() && (tapped || overlaps(card.box, offset, layout.waste))) play(index);
      cancel();
    }
    return { carry: (offset) => stillExposed() && card.drag(offset), release, cancel };
  }

  function show(newView, newLayout) {
    [view, layout] = [newView, newLayout];
    const margin = (layout.columns.pitch - layout.columns.w) / 2;
    columns.forEach((button, index) => {
      // It reaches down to the foot of a full column, so that a run of taps need not chase it.
      const top = cardBox(layout, index, Math.max(0, view.columns[index].length - 1));
      const foot = cardBox(layout, index, LAST_ROW);
      const w = Math.floor(top.w + 2 * margin) - 1;
      place(button, { x: top.x + (top.w - w) / 2, y: top.y, w, h: foot.y + foot.h - top.y });
      button.style.setProperty("--card", `${top.w}px`);
      button.setAttribute("aria-label", columnText(view, index));
      setAvailable(button, exposed(index));
    });
    place(stock, layout.stock);
    stock.setAttribute("aria-label", say("spoken.stock", { count: view.stock_left }));
    setAvailable(stock, view.stock_left > 0);
  }

  function setCursor(chosen) {
    columns.forEach((button, index) => button.classList.toggle("cursor", index === chosen));
  }

  return { columns, stock, show, setCursor };
}

/**
 * A pointer is followed by its own events, since browsers drop clicks when two thumbs overlap.
 * A click with no pointer before it is the keyboard's, or a screen reader's.
 */
function target(onClick, onGrab) {
  const button = el("button", { class: "target", type: "button" });
  let grip = null;
  let releasedAt = -Infinity;
  const offset = (event) => ({ x: event.clientX - grip.x, y: event.clientY - grip.y });

  button.onpointerdown = (event) => {
    if (event.button !== 0) return;
    grip?.held.cancel?.();
    grip = { id: event.pointerId, x: event.clientX, y: event.clientY, held: onGrab(event) };
    button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event) => {
    if (grip?.id !== event.pointerId) return;
    grip.moved ||= Math.hypot(offset(event).x, offset(event).y) > SLOP;
    if (grip.moved) grip.held.carry?.(offset(event));
  };
  button.onpointerup = button.onpointercancel = (event) => {
    if (grip?.id !== event.pointerId) return;
    if (event.type === "pointerup") grip.held.release(offset(event));
    else grip.held.cancel?.();
    [grip, releasedAt] = [null, event.timeStamp];
  };
  button.onkeydown = () => (releasedAt = -Infinity);
  button.onclick = (event) => {
    if (event.timeStamp - releasedAt > CLICK_LAG) onClick();
  };
  return button;
}

function overlaps(box, offset, other) {
  const [x, y] = [box.x + offset.x, box.y + offset.y];
  return (
    x < other.x + other.w && other.x < x + box.w && y < other.y + other.h && other.y < y + box.h
  );
}
