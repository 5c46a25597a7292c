// One card on the table. It always lies where the view says; motion only shows it getting there.

import { el, picture } from "../common/dom.js";
import { looks } from "../common/looks.js";
import { place } from "./layout.js";

export const FLIGHT = 320;
const EASE = "cubic-bezier(0.25, 0.55, 0.25, 1)";
const IN_THE_AIR = 100;

export class Card {
  constructor(layer, name) {
    this.face = picture(`card-${name}`, "card-face");
    this.body = el("div", { class: "card-body" }, this.face);
    this.element = el("div", { class: "card", "data-card": name }, this.body);
    layer.append(this.element);
  }

  put(box, depth) {
    this.box = box;
    this.depth = depth;
    this.element.style.zIndex = depth;
    place(this.element, box);
  }

  /** Glides from wherever it is seen now, even in mid-air or under a finger. */
  moveTo(box, depth, options) {
    const seen = this.element.getBoundingClientRect();
    const table = this.element.parentNode.getBoundingClientRect();
    this.drag(null);
    this.put(box, depth);
    this.arriveFrom({ x: seen.x - table.x, y: seen.y - table.y, w: seen.width }, options);
  }

  arriveFrom(from, { delay = 0, lean = 0 } = {}) {
    const { x, y, w } = this.box;
    const zIndex = IN_THE_AIR + this.depth;
    const away = `translate(${from.x - x}px, ${from.y - y}px) scale(${from.w / w})`;
    this.flight?.cancel();
    // A card that waits its turn in the deal is out of sight, as if inside the stock.
    const visibility = [delay ? "hidden" : "visible", "visible"];
    this.flight = animate(
      this.element,
      { transform: [away, "none"], visibility },
      { delay, easing: EASE },
    );
    animate(this.element, { zIndex: [zIndex, zIndex] }, { delay, fill: "none" });
    if (lean) animate(this.body, { rotate: ["0deg", `${lean}deg`, "0deg"], scale: [1, 1.08, 1] });
  }

  /** Turns over about its long axis, to lie face up or face down. */
  flip(up, delay = 0) {
    const timing = { delay, duration: FLIGHT * 0.8 };
    const [before, after] = up ? [0, 1] : [1, 0];
    this.element.classList.toggle("face-down", !up);
    animate(this.body, { transform: ["none", "scale(0.02, 1.06)", "none"] }, timing);
    const turning = animate(
      this.face,
      { opacity: [before, before, after, after], offset: [0, 0.5, 0.5, 1] },
      timing,
    );
    if (!turning) return;
    // A back under every face would be laid out and painted at every move.
    const back = picture("card-back");
    this.body.prepend(back);
    if (up) turning.onfinish = () => back.remove();
  }

  get dragged() {
    return this.element.classList.contains("dragged");
  }

  /** `offset` is how far a finger has carried it, or null to let go. */
  drag(offset) {
    if (offset) this.flight?.cancel();
    this.element.classList.toggle("dragged", offset !== null);
    this.element.style.transform = offset ? `translate(${offset.x}px, ${offset.y}px)` : "";
  }

  /** Stays for as long as a flight lasts, under whatever is landing on it. */
  leave() {
    delete this.element.dataset.place;
    delete this.element.dataset.card;
    this.element.classList.remove("buried", "playable", "hinted");
    setTimeout(() => this.element.remove(), looks.reducedMotion ? 0 : FLIGHT);
  }
}

export function shake(element) {
  const swing = [0, -7, 6, -5, 3, 0].map((percent) => `${percent}% 0`);
  animate(element, { translate: swing });
  // A refusal must be seen with reduced motion too.
  element.animate({ filter: ["brightness(0.72)", "none"] }, FLIGHT);
}

/** Every motion on the table goes through here, so that reduced motion stills them all. */
export function animate(element, keyframes, timing) {
  if (looks.reducedMotion) return null;
  return element.animate(keyframes, { duration: FLIGHT, fill: "backwards", ...timing });
}
