// @ts-check
// A puzzle's table, part of the way through its turn. Which plays are allowed comes with the puzzle.

/**
 * @param {import("../transport/types.js").ShowPuzzle} puzzle
 * @param {string} run the columns played, as in "441"
 */
export function tableAfter({ start, runs }, run) {
  const [columns, waste] = [start.columns.map((cards) => [...cards]), [...start.waste]];
  for (const move of run) waste.push(...columns[Number(move) - 1].splice(-1));
  const view = {
    columns,
    waste: waste.at(-1),
    under: run ? waste.at(-2) : null,
    stock_left: start.stock.length,
    playable: [...columns.keys()].filter((column) => runs.includes(`${run}${column + 1}`)),
    run: run.length,
  };
  return { view, waste };
}
