// The table and its moves as sentences, for those who hear the page.

import { cardName, numeral, resultName, say } from "../common/words.js";

/** What just happened, and the result if it ended the hole. */
export function moveText(view) {
  return sentences(eventText(view), view.hole_finished && resultText(view));
}

export function columnText(view, index) {
  const number = index + 1;
  const [exposed, ...buried] = [...view.columns[index]].reverse().map(cardName);
  if (!exposed) return say("spoken.empty-column", { number });
  return sentences(
    say("spoken.column", { card: exposed, number }),
    view.playable.includes(index) && say("spoken.playable"),
    buried.length > 0 && say("spoken.buried", { cards: buried.join(", ") }),
  );
}

export function wasteText(view) {
  return view.waste ? say("spoken.waste", { card: cardName(view.waste) }) : say("table.waste");
}

export function tableText(view) {
  const columns = view.columns.map((_, index) => columnText(view, index));
  return sentences(wasteText(view), say("spoken.stock", { count: view.stock_left }), ...columns);
}

function eventText(view) {
  const card = view.waste ? cardName(view.waste) : "";
  switch (view.event) {
    case "play":
      return sentences(
        say("spoken.played", { card }),
        view.run > 1 && say("table.run", { count: view.run }),
      );
    case "draw":
      return say("spoken.drew", { card, count: view.stock_left });
    case "hint":
      return view.hint ? hintText(view) : say("action.hint");
    case "undo":
    case "redo":
    case "restart":
      return sentences(say(`action.${view.event}`), wasteText(view));
    default:
      return sentences(say("spoken.hole", { number: view.hole, par: view.par }), wasteText(view));
  }
}

function hintText(view) {
  const card = view.columns[view.hint - 1]?.at(-1);
  const move = card
    ? say("spoken.column", { card: cardName(card), number: view.hint })
    : say("action.draw");
  const best =
    view.hint_best != null && `${say("figure.best-possible")}: ${numeral(view.hint_best)}`;
  return sentences(`${say("action.hint")}: ${move}`, best);
}

function resultText(view) {
  const hole = view.scorecard.at(-1);
  return `${resultName(hole)}, ${say("score.strokes", { count: hole.strokes })}`;
}

function sentences(...parts) {
  return parts.filter(Boolean).join(". ");
}
