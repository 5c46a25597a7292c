// @ts-check
// Sends text to a friend: by the phone's share sheet, or the clipboard, or as text to select.

import { button, el } from "../common/dom.js";
import { language, say } from "../common/words.js";
import { copy, copyWhenItComes, hasShareSheet, shareByPhone } from "./clipboard.js";
import { notify } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { openSheet } from "./sheet.js";
import { shelfFor } from "./shelf-questions.js";

/** @typedef {import("./reports.js").Message} Message */

/**
 * Gives what a Share button does. It asks for the message now, since a wait after the tap would
 * cost Safari's leave to share or copy.
 * @param {import("./game.js").Game} game
 */
export function prepareShare(game) {
  const question = { type: "share" };
  const ask = () =>
    game.ask(question, shelfFor(question, game.id)).then(({ text, reach }) => ({
      text: text[language()],
      note: reach === "internet" ? "" : say(`reach.${reach}`),
    }));
  /** @type {Message | undefined} */
  let ready;
  // If this fails, the tap asks again and says why.
  ask().then(
    (message) => (ready = message),
    () => {},
  );
  return () => (ready ? shareMessage(ready) : shareWhenItComes(ask()).catch(tellRefusal));
}

/**
 * @param {Message} message
 * @param {string} [title]
 */
export async function shareMessage(message, title) {
  if (hasShareSheet() && (await sendByPhone(message))) return;
  await copy(showMessage(message, title));
}

/** @param {Promise<Message>} coming */
async function shareWhenItComes(coming) {
  const words = coming.then(({ text }) => text);
  const copying = copyWhenItComes(words);
  showMessage(await coming);
  if (await copying) notify(say("action.copied"));
}

/** @param {Message} message */
async function sendByPhone({ text, note }) {
  const isSent = await shareByPhone(text);
  if (isSent && note) notify(note);
  return isSent;
}

/**
 * Its buttons give a fresh tap. Returns the field that holds the text.
 * @param {Message} message
 */
function showMessage({ text, note }, title = say("action.share")) {
  const field = el("textarea", { readonly: true, rows: 6, "aria-label": title }, text);
  const send = async () => (await shareByPhone(text)) || copy(field);
  openSheet(
    "share",
    title,
    field,
    note && el("p", { class: "muted" }, note),
    hasShareSheet() && button(say("web.file.send"), { icon: "share", onclick: send }),
    button(say("action.copy"), {
      icon: "copy",
      kind: "primary",
      autofocus: true,
      onclick: () => copy(field),
    }),
  );
  return field;
}

/** @param {string} reach */
export function reachNote(reach) {
  return reach !== "internet" && el("p", { class: "muted" }, say(`reach.${reach}`));
}
