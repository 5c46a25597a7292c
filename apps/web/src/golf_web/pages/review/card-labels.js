// @ts-check
// What each choice costs, on its own card or on the stock. In a retry, they are the buttons too.

import { el, fill } from "../common/dom.js";
import { cardName, language, say } from "../common/words.js";
import { cardBox, layoutOf, place } from "../table/layout.js";
import { columnText } from "../table/narration.js";

/**
 * @typedef {import("./replay.js").Label} Label
 * @typedef {{view: import("../transport/types.js").View, labels: Label[]}} Shown
 */

/** @param {(move: string) => void} onChoose */
export function createCardLabels(onChoose) {
  const element = el("div", { class: "card-labels" });
  /** @type {Shown | undefined} */
  let shown;
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  function layOut() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!shown || !width || !height) return;
    const layout = layoutOf(width, height, false);
    for (const child of /** @type {Iterable<HTMLElement>} */ (element.children)) {
      const column = Number(child.dataset.move) - 1;
      const cards = shown.view.columns[column];
      const box = cards ? cardBox(layout, column, cards.length - 1) : layout.stock;
      // A button takes the gaps beside its card too, since a small card is narrower than a finger.
      const w = child.matches("button") ? Math.max(box.w, Math.floor(layout.columns.pitch)) : box.w;
      place(child, { ...box, x: box.x - (w - box.w) / 2, w });
    }
  }

  /** @param {string} move */
  function buttonFor(move) {
    const props = { class: "choosable", type: "button", "data-move": move, "data-repeats": true };
    const button = buttons.get(move) ?? el("button", { ...props, onclick: () => onChoose(move) });
    const { view } = /** @type {Shown} */ (shown);
    const stock = say("spoken.stock", { count: view.stock_left });
    button.setAttribute("aria-label", move === "d" ? stock : columnText(view, Number(move) - 1));
    buttons.set(move, button);
    return button;
  }

  /**
   * @param {Shown["view"]} view
   * @param {Label[]} labels
   * @param {Label[]} open the choices that can be pressed
   */
  function show(view, labels, open) {
    const isSame = shown?.view === view && shown.labels === labels;
    shown = { view, labels };
    if (isSame) return;
    const focused = open.find(({ move }) => buttons.get(move) === document.activeElement);
    fill(
      element,
      labels.map((label) => labelled(label, view)),
      ...open.map(({ move }) => buttonFor(move)),
    );
    if (focused) buttons.get(focused.move)?.focus();
    layOut();
  }

  new ResizeObserver(layOut).observe(element);
  return { element, show };
}

/**
 * @param {Label} label
 * @param {Shown["view"]} view
 */
function labelled({ move, text, best, right, played }, view) {
  const card = view.columns[Number(move) - 1]?.at(-1);
  const kind = best ? "best" : right ? "near" : "worse";
  return el(
    "div",
    { class: `card-label ${kind}${played ? " played" : ""}`, "data-move": move },
    el("span", { class: "visually-hidden" }, card ? cardName(card) : say("table.stock")),
    el("b", {}, text[language()]),
    played && el("small", {}, say("study.played")),
  );
}
