// Where everything on the table lies: a pure function of the table's size. Boxes are in pixels.

const TALL = 7 / 5; // a card's height for its width
const BURIED = 0.28; // the least of a buried card that shows, which holds its rank and suit
const WIDEST = 168;
const TOUCH = 48;

/** With `slots`, there is room for a button on each side of the stock. */
export function layoutOf(width, height, slots, leftHanded = false) {
  const low = height < 430 && width > height * 1.5 && width > 520;
  const arrange = low ? sideways : height > width * 0.8 ? upright : wide;
  const layout = arrange(width, height, slots);
  const whole = { ...layout, flag: flagBox(layout, width), spare: spareBox(layout, width, height) };
  return leftHanded ? mirrored(whole, width) : whole;
}

/** The piles change sides. The columns keep their order, and the stock's buttons theirs. */
function mirrored({ columns, left, right, ...parts }, width) {
  const flip = (box) => ({ ...box, x: width - box.x - box.w });
  const flipped = Object.entries(parts).map(([name, box]) => [name, flip(box)]);
  const x = width - columns.x - 6 * columns.pitch - columns.w;
  const { stock, waste } = parts;
  const layout = { ...Object.fromEntries(flipped), left: flip(right), right: flip(left) };
  // Piles that stand in the middle, one above the other, move towards the thumb.
  if (stock.x === waste.x && Math.abs(stock.x - layout.stock.x) < 2) {
    const by = (layout.left.x - 8) * 0.9;
    for (const name of ["stock", "waste", "left", "right"]) layout[name].x -= by;
    return { ...layout, columns, flag: parts.flag, spare: layout.spare };
  }
  return { ...layout, columns: { ...columns, x } };
}

/** The box of the card in a column's row; row 0 is the most buried. */
export function cardBox({ columns }, column, row) {
  return box(columns.x + column * columns.pitch, columns.y + row * columns.step, columns.w);
}

/** The columns above, and one row of piles below. */
function wide(width, height, slots) {
  const cardsHigh = 1 + 4 * BURIED + 1.12;
  const band = Math.max(38, height * 0.1); // between the columns and the piles, for the run
  const w = Math.floor(Math.min(width / 7.9, (height * 0.93 - band) / (TALL * cardsHigh), WIDEST));
  const h = w * TALL;
  const spare = height - band - h * cardsHigh;
  const columns = columnsIn(0, width, spare * 0.3, w, Math.min(w * 1.2, width / 7.15), h * BURIED);
  const y = height - spare * 0.45 - h * 1.12;
  return finish(columns, inRow(width, y, w * 1.12, slots && Math.max(TOUCH, w * 0.5), w * 0.24));
}

/** The columns as wide as they can be, and large piles within reach of a thumb. */
function upright(width, height, slots) {
  const pitch = Math.min((width - 4) / 7, height / 6);
  const w = Math.floor(pitch - Math.max(2, pitch * 0.05));
  const h = w * TALL;
  const step = clamp(h * BURIED, (height * 0.4 - h) / 4, h * 0.44);
  const columns = columnsIn(0, width, w * 0.2, w, pitch, step);
  const foot = Math.max(14, height * 0.03);
  const below = height - foot - (columns.y + h + 4 * step);
  // Above the piles go the run's count and, on a player's table, two lines of a notice.
  const room = below - clamp(Math.max(46, w * 0.8), slots ? below - h * 1.9 : 0, 70 + w);
  const gap = w * (slots ? 0.13 : 0.36);
  const slot = slots && Math.max(TOUCH, w * 0.7);
  const beside = Math.min(
    (width - 2 * slot - (slots ? 6 : 5) * gap) / 2,
    room / TALL,
    w * (slots ? 2.7 : 2),
  );
  const above = Math.min((room - w * 0.4) / (2 * TALL), w * 2.7);
  if (slots && above > beside)
    return finish(columns, stacked(width / 2, height - foot, above, slot));
  const y = height - foot - beside * TALL - (room - beside * TALL) * 0.2;
  return finish(columns, inRow(width, y, beside, slot, gap));
}

/** A phone on its side: the piles stand to the right of the columns. */
function sideways(width, height, slots) {
  const slot = slots && TOUCH;
  const pile = Math.min((height - 62) / (2 * TALL), width * 0.13);
  const side = slots ? pile + 2 * slot + 32 : pile * 1.9;
  const pitch = Math.min((width - side - 12) / 7, (height - 16) / (TALL * (1 + 4 * BURIED)));
  const w = Math.floor(pitch * 0.94);
  const h = w * TALL;
  const step = Math.min(h * 0.46, (height - 16 - h) / 4);
  const columns = columnsIn(8, width - side - 8, (height - h - 4 * step) * 0.35, w, pitch, step);
  const bottom = (height + 2 * pile * TALL + 42) / 2;
  return finish(columns, stacked(width - side / 2, bottom, pile, slot));
}

/** Right of the waste where there is room, and otherwise in the strip above the stock. */
function flagBox(layout, width) {
  const { stock, waste } = layout;
  const room = width - waste.x - waste.w;
  const beside = Math.min(waste.h * 1.15, room / 0.62);
  if (beside > waste.h * 0.5) {
    const x = waste.x + waste.w + Math.min(beside * 0.15, room - beside * 0.62);
    return { x, y: waste.y + waste.h * 0.88 - beside, w: beside * 0.6, h: beside };
  }
  const foot = cardBox(layout, 0, 4);
  const h = clamp(0, stock.y - foot.y - foot.h - 8, stock.h * 0.8);
  return { x: stock.x + stock.w / 2 - h * 0.15, y: stock.y - h - 4, w: h * 0.6, h };
}

/** The largest room for words: under the columns, or in the corner beside the piles. */
function spareBox(layout, width, height) {
  const { stock, waste, left } = layout;
  const foot = cardBox(layout, 6, 4);
  const y = foot.y + foot.h + 8;
  const runCount = Math.max(32, waste.w * 0.36);
  const redo = left.y - left.h - 12;
  const band = { x: 8, y, w: width - 16, h: Math.min(waste.y - runCount, stock.y - 8, redo) - y };
  const corner = { x: 8, y, w: Math.min(left.x, waste.x) - 20, h: height - y - 8 };
  const beside = { x: 8, y, w: waste.x - 20, h: Math.min(redo, stock.y - 8) - y };
  const worth = ({ w, h }) => (w < 110 || h < 36 ? 0 : Math.min(w, 480) * Math.min(h, w, 120));
  const none = { x: 0, y: 0, w: 0, h: 0 };
  return [band, corner, beside].reduce(
    (best, box) => (worth(box) > worth(best) ? box : best),
    none,
  );
}

function columnsIn(left, width, y, w, pitch, step) {
  return { x: left + (width - 6 * pitch - w) / 2, y, w, pitch, step };
}

function inRow(width, y, w, slot, gap) {
  const flank = slot ? slot + gap : 0;
  const x = (width - 2 * w - 2 * flank - gap) / 2 + flank;
  return { stock: box(x, y, w), waste: box(x + w + flank + gap, y, w), slot, gap };
}

function stacked(middle, bottom, w, slot) {
  const stock = box(middle - w / 2, bottom - w * TALL, w);
  const gap = w * 0.11;
  return { stock, waste: box(stock.x, stock.y - stock.h - gap, w), slot, gap };
}

function finish(columns, { stock, waste, slot, gap }) {
  const y = stock.y + (stock.h - slot) / 2;
  const side = slot || 0;
  return {
    columns,
    stock,
    waste,
    left: { x: stock.x - gap - side, y, w: side, h: side },
    right: { x: stock.x + stock.w + gap, y, w: side, h: side },
  };
}

function box(x, y, w) {
  return { x: Math.round(x), y: Math.round(y), w: Math.round(w), h: Math.round(w * TALL) };
}

function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

/** Lays an absolutely positioned element on a box; `--w` lets its style sheet scale with it. */
export function place(element, { x, y, w, h }) {
  Object.assign(element.style, {
    left: `${x}px`,
    top: `${y}px`,
    width: `${w}px`,
    height: `${h}px`,
  });
  element.style.setProperty("--w", `${w}px`);
}
