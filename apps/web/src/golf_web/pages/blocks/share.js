// @ts-check
// Sends text to a friend: by the phone's share sheet, or the clipboard, or as text to select.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { copy, hasShareSheet, shareByPhone } from "./clipboard.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheet.js";

/** @typedef {import("../transport/types.js").Message} Message */

/** @param {Message} message */
export async function shareMessage(message) {
  if (hasShareSheet() && (await sendByPhone(message))) return;
  await copy(showMessage(message));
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
function showMessage({ text, note }) {
  const title = say("web.share");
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
