// @ts-check
// Takes in the friends' results that a server's share page has left: see replay/leave-code.js.

import { bytesOf } from "./server.js";
import { askShelf } from "./shelf-questions.js";
import { namesOf, read, remove } from "./storage.js";

/** Says whether there were any. Of two from one friend, the one opened later stands. */
export async function takeOpenedLinks() {
  const openedAt = (/** @type {string} */ code) => read(`opened.${code}`)?.touched ?? 0;
  const codes = namesOf("opened").sort((one, other) => openedAt(one) - openedAt(other));
  if (codes.length === 0) return false;
  await askShelf({ type: "receive" }, { content: bytesOf(codes.join("\n\n")) });
  for (const code of codes) remove(`opened.${code}`);
  return true;
}
