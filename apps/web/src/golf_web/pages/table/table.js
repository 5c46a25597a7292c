// The one renderer. It is fed views, knows no rule, and animates the difference between them.

import { el, fill, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { animate, shake } from "./card.js";
import { createCards, isNewDeal } from "./cards.js";
import { createEffects } from "./effects.js";
import { createHand } from "./hand.js";
import { cardBox, layoutOf, place } from "./layout.js";
import { tableText, wasteText } from "./narration.js";

const CARDS_PER_LAYER = 4;
// The flag waves for this long after a move. A table left alone then costs no battery.
const BREEZE = 8000;

/**
 * It fills its parent. A player's table is given `{onPlay(column, card), onDraw(), onFan()}`,
 * and has the slots `left` and `right` beside the stock, and `spare` where nothing lies. One to
 * watch is given nothing.
 */
export function createTable(player) {
  const cards = createCards();
  const effects = createEffects();
  const hand = player && createHand(cards, player);
  const beds = Array.from({ length: 7 }, () => el("div", { class: "bed" }, picture("card-slot")));
  const flag = el(
    "div",
    { class: "flag" },
    picture("flag-pole"),
    el("div", {}, picture("flag-cloth")),
  );
  const stock = el("div", { class: "stock" });
  const waste = hand
    ? el("button", { class: "waste target", type: "button", onclick: player.onFan })
    : el("div");
  const run = el("div", { class: "run" });
  const [left, right] = [el("div", { class: "slot" }), el("div", { class: "slot" })];
  const spare = el("div", { class: "spare" });
  const element = el(
    "div",
    { class: "table", role: hand ? "group" : "img", "aria-label": say("spoken.table") },
    el("div", { "aria-hidden": true }, beds, flag, stock, cards.element, run, effects.element),
    hand && [hand.columns, waste, left, hand.stock, right, spare],
  );
  let wanted, shown, layout, calm, size;
  let leftHanded = false;

  new ResizeObserver(([{ contentRect }]) => {
    size = contentRect;
    layOut();
  }).observe(element);

  function layOut() {
    if (!size?.width || !size.height) return;
    layout = layoutOf(size.width, size.height, Boolean(hand), leftHanded);
    beds.forEach((bed, index) => place(bed, cardBox(layout, index, 0)));
    for (const [name, part] of Object.entries({ flag, stock, waste, left, right, spare }))
      place(part, layout[name]);
    place(run, layout.waste);
    if (shown) cards.rearrange(shown, layout);
    if (wanted) show(wanted);
  }

  function show(view) {
    wanted = view;
    if (!layout) return;
    cards.show(shown, view, layout);
    hand?.show(view, layout);
    showStock(stock, view);
    if (hand) waste.setAttribute("aria-label", `${wasteText(view)}. ${say("table.fan")}`);
    else element.setAttribute("aria-label", tableText(view));
    const onward = !isNewDeal(shown, view) && cardsIn(view) < cardsIn(shown);
    if (view.run !== shown?.run) showRun(run, view, onward);
    if (onward && view.sparks > 0) effects.sparks(layout.waste, view.sparks);
    // A player's page foresees the last card, so the result can come with a later view.
    if (shown && !isHoleInOne(shown) && isHoleInOne(view)) effects.celebrate(layout);
    shown = view;
    wave();
  }

  function wave() {
    flag.classList.add("waving");
    clearTimeout(calm);
    calm = setTimeout(() => flag.classList.remove("waving"), BREEZE);
  }

  return {
    element,
    left,
    right,
    spare,
    show,
    setLeftHanded(isLeft) {
      if (leftHanded !== (leftHanded = isLeft)) layOut();
    },
    setCursor: (column) => hand.setCursor(column),
    shake(column) {
      const card = cards.get(shown?.columns[column]?.at(-1));
      shake(column === "stock" ? stock : (card?.element ?? beds[column]));
    },
  };
}

function showStock(stock, view) {
  stock.classList.toggle("hinted", view.hint === "d");
  if (stock.dataset.left === String(view.stock_left)) return;
  stock.dataset.left = view.stock_left;
  const layers = Math.ceil(view.stock_left / CARDS_PER_LAYER);
  fill(
    stock,
    Array.from({ length: layers }, () => picture("card-back", "layer")),
    layers === 0 && picture("card-slot"),
    el("span", { class: "count" }, view.stock_left),
  );
}

function showRun(run, view, grew) {
  const counter = view.run > 1 && el("span", {}, say("table.run", { count: view.run }));
  fill(run, counter);
  run.classList.toggle("sparking", view.sparks > 0);
  run.style.setProperty("--sparks", view.sparks);
  if (counter && grew) animate(counter, { scale: [0.7, 1.25, 1] }, { easing: "ease-out" });
}

function cardsIn(view) {
  return view.columns.flat().length;
}

function isHoleInOne(view) {
  return view.hole_finished && view.scorecard[view.hole - 1]?.result === "hole-in-one";
}
