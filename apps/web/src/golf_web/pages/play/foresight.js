// How the table will look once the server has answered. The server's own view always wins.

const OFFERED = {
  draw: (view) => view.stock_left > 0 && !view.hole_finished,
  undo: (view) => view.can_undo,
  restart: (view) => view.can_undo,
  redo: (view) => view.can_redo,
  "next-hole": (view) => view.hole_finished && !view.finished,
};

/** Whether the view offers this wish. A play by key names no card, but only its column. */
export function isOffered(view, wish) {
  if (wish.type !== "play") return OFFERED[wish.type]?.(view) ?? true;
  const exposed = view.columns[wish.column]?.at(-1);
  return view.playable.includes(wish.column) && (wish.card ?? exposed) === exposed;
}

/** The view after a wish, or null if only the server can say. A drawn card is not known yet. */
export function foresee(view, wish, sparks) {
  if (wish.type === "hint")
    return { ...view, event: "hint", hint: wish.move, hint_best: wish.best };
  const moved = {
    ...view,
    event: wish.type,
    under: view.waste,
    hint: null,
    can_undo: true,
    can_redo: false,
  };
  if (wish.type === "draw") {
    return {
      ...moved,
      waste: null,
      stock_left: view.stock_left - 1,
      playable: [],
      run: 0,
      sparks: 0,
    };
  }
  if (wish.type !== "play") return null;
  const columns = view.columns.map((cards, index) =>
    index === wish.column ? cards.slice(0, -1) : cards,
  );
  const ranks = view.goes_on[wish.card[0]];
  const playable = columns.flatMap((cards, index) =>
    cards.length && ranks.includes(cards.at(-1)[0]) ? index : [],
  );
  const run = view.run + 1;
  return {
    ...moved,
    columns,
    waste: wish.card,
    cards_left: view.cards_left - 1,
    playable,
    run,
    sparks: sparks?.[run],
  };
}
