// Sparks for a run, and the party for a hole in one.

import { art } from "../common/art.js";
import { el, picture } from "../common/dom.js";
import { animate, FLIGHT } from "./card.js";
import { place } from "./layout.js";

const COLOURS = ["gold", "hint", "white", "coral", "focus"];
const CONFETTI = 70;
const OUTWARD = "cubic-bezier(0.1, 0.7, 0.3, 1)";

export function createEffects() {
  const element = el("div", { class: "effects" });

  /** A piece lasts as long as its animation: with reduced motion, not at all. */
  function launch(piece, box, keyframes, timing) {
    place(piece, box);
    element.append(piece);
    const motion = animate(piece, keyframes, { ...timing, fill: "both" });
    if (motion) motion.onfinish = () => piece.remove();
    else piece.remove();
  }

  function burst(x, y, { count, size, reach, colours = COLOURS.length, delay }) {
    const { seconds, scatter } = art().sparks;
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * 2 * Math.PI;
      const [far, w] = [reach * between(...scatter), size * between(...scatter)];
      const end = `translate(${Math.cos(angle) * far}px, ${Math.sin(angle) * far}px)`;
      const spark = tinted(el("div", { class: "spark" }, picture("spark")), index % colours);
      const keyframes = [
        { transform: "scale(0.2)", opacity: 0, easing: "step-end" },
        { transform: "scale(0.3)", opacity: 1, offset: 0.01, easing: OUTWARD },
        { transform: `${end} rotate(80deg)`, opacity: 1, offset: 0.65 },
        { transform: `${end} rotate(140deg) scale(0.2)`, opacity: 0 },
      ];
      launch(spark, { x: x - w / 2, y: y - w / 2, w, h: w }, keyframes, {
        delay,
        duration: seconds * 1000,
      });
    }
  }

  function sparks({ x, y, w, h }, size) {
    const { stars, width, reach, colours } = art().sparks.bursts.slice(0, size).at(-1);
    burst(x + w / 2, y + h / 2, {
      count: stars,
      size: w * width,
      reach: w * reach,
      colours,
      delay: FLIGHT / 2,
    });
  }

  function celebrate(layout) {
    const [width, height] = [element.clientWidth, element.clientHeight];
    const { w } = layout.waste;
    putt(layout.flag);
    [0.5, 0.22, 0.78, 0.38, 0.64].forEach((across, index) => {
      const shell = { count: 14, size: w * 0.3, reach: w * 1.3, delay: 700 + index * 330 };
      burst(width * across, height * between(0.15, 0.4), shell);
    });
    for (let index = 0; index < CONFETTI; index++) confetti(index, width, height);
  }

  /** A ball rolls across the green and drops into the cup at the flag's foot. */
  function putt(flag) {
    const w = flag.h * 0.11;
    const box = { x: flag.x + flag.w * 0.25 - w / 2, y: flag.y + flag.h * 0.95 - w * 0.8, w, h: w };
    const keyframes = [
      {
        transform: `translate(${flag.h * 1.2}px, ${flag.h * 0.4}px)`,
        opacity: 0,
        easing: "ease-out",
      },
      { transform: "none", opacity: 1, offset: 0.8 },
      { transform: `translateY(${w * 0.4}px) scale(0.3)`, opacity: 0 },
    ];
    launch(el("div", { class: "spark" }, picture("ball")), box, keyframes, { duration: 900 });
  }

  function confetti(index, width, height) {
    const w = between(7, 13);
    const spin = `rotate3d(${Math.random()}, ${Math.random()}, 0.4, ${between(700, 1600)}deg)`;
    const transform = ["none", `translate(${between(-90, 90)}px, ${height}px) ${spin}`];
    const box = { x: between(0, width), y: -20, w, h: w * 1.5 };
    const timing = { delay: between(600, 2000), duration: between(1800, 3000), easing: "ease-in" };
    launch(
      tinted(el("div", { class: "confetti" }), index),
      box,
      { transform, opacity: [0, 1, 1, 1, 1, 1, 0] },
      timing,
    );
  }

  return { element, sparks, celebrate };
}

function tinted(piece, index) {
  piece.style.color = `var(--${COLOURS[index % COLOURS.length]})`;
  return piece;
}

function between(least, most) {
  return least + Math.random() * (most - least);
}
