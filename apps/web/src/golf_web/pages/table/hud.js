// The figures above the table: hole, par, cards left and a round's running total.

import { redraw } from "../blocks/redraw.js";
import { el } from "../common/dom.js";
import { say, signed } from "../common/words.js";

export function createHud() {
  const element = el("dl", { class: "hud" });

  function show(view) {
    const round = view.hole_count > 1;
    redraw(
      element,
      round && figure("hole", "scorecard.hole", view.hole, el("small", {}, `/${view.hole_count}`)),
      figure("par", "scorecard.par", view.par),
      figure("cards-left", "figure.cards-left", view.cards_left),
      round && figure("total", "scorecard.total", signed(view.to_par)),
    );
  }

  return { element, show };
}

function figure(name, key, ...value) {
  return el("div", { "data-figure": name }, el("dt", {}, say(key)), el("dd", {}, value));
}
