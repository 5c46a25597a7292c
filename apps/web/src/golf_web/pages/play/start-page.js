// @ts-check
// What the start screen says. The last answer is stored, so that the screen stands at once, with
// every button in its place, while the engine is still starting.

import { language } from "../common/words.js";
import { today } from "./dates.js";
import { askShelf } from "./shelf-questions.js";
import { savedGame } from "./shelf.js";
import { read, remove, write } from "./storage.js";

/** @typedef {import("./reports.js").StartPage} StartPage */

/**
 * @param {AbortSignal} [signal]
 * @returns {Promise<StartPage>}
 */
export async function refreshStartPage(signal) {
  const spoken = language();
  const { spare_logs: spare, ...page } = await askShelf({ type: "start-page" }, { signal });
  for (const id of spare) remove(`game.${id}`);
  write("start", { ...page, language: spoken });
  return page;
}

/** @returns {Partial<StartPage>} as much of the last answer as still holds */
export function lastStartPage() {
  const last = read("start", (page) => Array.isArray(page.continuations));
  if (last?.language !== language()) return {};
  const isOpen = (/** @type {any} */ game) => savedGame(game?.id)?.brief.finished === false;
  return {
    today: last.today?.day === today() ? last.today : undefined,
    continuations: last.continuations.filter(isOpen),
  };
}
