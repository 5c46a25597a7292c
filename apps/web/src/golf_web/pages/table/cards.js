// The face-up cards. Given a view, they work out who moved, and fly there.

import { el } from "../common/dom.js";
import { Card } from "./card.js";
import { cardBox } from "./layout.js";

const DEAL_PACE = 16;
// Each card on the waste lies above the one before, and all lie above the columns.
const WASTE_DEPTH = 70;

export function createCards() {
  const element = el("div", { class: "cards" });
  let cards = new Map();

  function deal(view, layout) {
    element.replaceChildren();
    cards = new Map();
    for (const spot of spotsOf(view, layout)) {
      const card = add(spot);
      const delay = (spot.turn ?? 36) * DEAL_PACE;
      card.arriveFrom(layout.stock, { delay });
      card.flip(true, delay);
    }
    light(view);
  }

  function change(before, view, layout) {
    const former = cards;
    cards = new Map();
    for (const spot of spotsOf(view, layout)) {
      if (former.has(spot.name)) keep(former.get(spot.name), spot);
      else enter(add(spot), spot, before, view, layout);
      former.delete(spot.name);
    }
    for (const card of former.values()) exit(card, before, view, layout);
    light(view);
  }

  function add(spot) {
    const card = new Card(element, spot.name);
    card.put(spot.box, spot.depth);
    return note(card, spot);
  }

  function note(card, spot) {
    card.element.dataset.place = spot.place;
    cards.set(spot.name, card);
    return card;
  }

  function keep(card, spot) {
    const way = spot.box.x - card.box.x;
    if (way === 0 && spot.box.y === card.box.y) card.put(spot.box, spot.depth);
    else card.moveTo(spot.box, spot.depth, { lean: way < 0 ? -9 : 9 });
    note(card, spot);
  }

  function light(view) {
    const exposed = view.columns.map((column) => column.at(-1));
    const buried = view.columns.flatMap((column) => column.slice(0, -1));
    for (const [name, card] of cards) {
      const { classList } = card.element;
      const column = exposed.indexOf(name);
      classList.toggle("buried", buried.includes(name));
      classList.toggle("playable", view.playable.includes(column));
      classList.toggle("hinted", view.hint === String(column + 1));
    }
  }

  return {
    element,
    get: (name) => cards.get(name),
    show(before, view, layout) {
      if (isNewDeal(before, view)) deal(view, layout);
      else change(before, view, layout);
    },
    rearrange(view, layout) {
      for (const spot of spotsOf(view, layout)) cards.get(spot.name).put(spot.box, spot.depth);
    },
  };
}

/** A card that was not on show comes from the stock, or from deep in the waste. */
function enter(card, spot, before, view, layout) {
  if (spot.turn !== undefined) {
    card.arriveFrom(layout.waste);
  } else if (spot.place === "waste" && view.stock_left < before.stock_left) {
    card.arriveFrom(layout.stock);
    card.flip(true);
  }
}

/** A card that is no longer on show goes back to the stock, or down into the waste. */
function exit(card, before, view, layout) {
  const { place } = card.element.dataset;
  if (place.startsWith("column")) {
    card.moveTo(layout.waste, card.depth);
  } else if (place === "waste" && view.stock_left > before.stock_left) {
    card.moveTo(layout.stock, card.depth);
    card.flip(false);
  } else {
    card.put(card.box, 0);
  }
  card.leave();
}

/** Where each card of a view lies. `turn` is a column card's turn in the deal. */
function spotsOf(view, layout) {
  const spots = view.columns.flatMap((column, index) =>
    column.map((name, row) => ({
      name,
      place: `column-${index + 1}`,
      box: cardBox(layout, index, row),
      depth: row + 1,
      turn: row * view.columns.length + index,
    })),
  );
  const [box, depth] = [layout.waste, wasteDepth(view)];
  const { under, waste } = view;
  if (under) spots.push({ name: under, place: "under", box, depth: depth - 1 });
  return [...spots, { name: waste, place: "waste", box, depth }];
}

function wasteDepth(view) {
  return WASTE_DEPTH - view.stock_left - view.columns.flat().length;
}

export function isNewDeal(before, view) {
  if (!before || before.hole !== view.hole) return true;
  if (view.event === "start" && before.hole_finished) return true;
  return view.columns.some((column, index) =>
    column.some((card, row) => card !== (before.columns[index][row] ?? card)),
  );
}
