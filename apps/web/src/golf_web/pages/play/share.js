// @ts-check
// Sends text to a friend: by the phone's share sheet, or the clipboard, or as text to select.

import { button, el } from "../common/dom.js";
import { language, say } from "../common/words.js";
import { copy, copyWhenItComes, hasShareSheet, shareByPhone } from "./clipboard.js";
import { download } from "./files.js";
import { notify } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { openSheet } from "./sheet.js";

/** @typedef {{text: Record<string, string>, reach: string}} Message the answer to "share" */

/**
 * Gives what a Share button does. It asks for the message now, since a wait after the tap would
 * cost Safari's leave to share or copy.
 * @param {() => Promise<Message>} ask
 */
export function prepareShare(ask) {
  /** @type {Message | undefined} */
  let ready;
  // If this fails, the tap asks again and says why.
  ask().then(
    (message) => (ready = message),
    () => {},
  );
  return () => (ready ? shareResult(ready) : shareWhenItComes(ask()).catch(tellRefusal));
}

/** @param {Message} message */
export async function shareResult(message) {
  if (hasShareSheet() && (await sendByPhone(message))) return;
  await copy(showMessage(message));
}

/** @param {Promise<Message>} coming */
async function shareWhenItComes(coming) {
  const words = coming.then(({ text }) => text[language()]);
  const copying = copyWhenItComes(words);
  showMessage(await coming);
  if (await copying) notify(say("action.copied"));
}

/** @param {Message} message */
async function sendByPhone({ text, reach }) {
  const isSent = await shareByPhone(text[language()]);
  if (isSent && reach !== "internet") notify(say(`reach.${reach}`));
  return isSent;
}

/**
 * Its buttons give a fresh tap. Returns the field that holds the text.
 * @param {Message} message
 */
function showMessage({ text, reach }) {
  const [title, words] = [say("action.share"), text[language()]];
  const field = el("textarea", { readonly: true, rows: 6, "aria-label": title }, words);
  const send = async () => (await shareByPhone(words)) || copy(field);
  openSheet(
    "share",
    title,
    field,
    reachNote(reach),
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

/** @param {{view: import("../common/view.js").View, ask(question: object): Promise<string>}} game */
export function saveReplay(game) {
  const { daily, round, deal } = game.view;
  const name = daily ? `daily-${daily}` : round ? `round-${round}` : `deal-${deal ?? "custom"}`;
  game.ask({ type: "save" }).then((text) => download(`golf-${name}.golf`, text), tellRefusal);
}
