// @ts-check
// Open: a friend's message, a stretch of chat or its export, a replay, or a records file.

import { button, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { cutChat } from "./chat.js";
import { complaint } from "./controls.js";
import { chooseFile } from "./files.js";
import { go } from "./navigation.js";
import { notify } from "./notices.js";
import { notePress } from "./openings.js";
import { importRecords } from "./records-transfer.js";
import { openSheet } from "./sheet.js";
import { askShelf } from "./shelf-questions.js";

/** @typedef {import("./reports.js").Received} Received */

// A field would take seconds to lay out a whole chat, so one this long is read without being shown.
const LONG_PASTE = 20_000;

export function openInbox() {
  const refused = complaint();
  const status = el("p", { class: "muted", role: "status" });
  const pasted = el("textarea", {
    rows: 3,
    placeholder: "GOLF1-…",
    autocapitalize: "off",
    spellcheck: "false",
    onpaste,
  });
  const sheet = openSheet(
    "opening",
    say("action.open"),
    el("label", { class: "labelled" }, say("web.open.paste"), pasted),
    refused.element,
    button(say("web.open.code"), { kind: "primary", onclick: () => take(pasted.value) }),
    button(say("web.open.file"), { icon: "open", onclick: () => chooseFile(take) }),
    status,
  );
  fill(status, say("web.open.private"));

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONG_PASTE) return;
    event.preventDefault();
    take(text);
  }

  /** @param {any} whole text, or a file's bytes */
  async function take(whole) {
    fill(refused.element);
    fill(status, say("friends.reading"));
    notePress();
    try {
      const content = await cutChat(whole);
      const received = await askShelf({ type: "receive" }, { content, signal: sheet.signal });
      if (sheet.signal.aborted) return;
      if (received.is_records_file) offerImport(content);
      else if (received.damaged.length > 0) listDamage(received);
      else visit(received);
    } catch (refusal) {
      refused.tell(refusal);
    }
    fill(status, say("web.open.private"));
  }

  /** @param {Uint8Array} content */
  function offerImport(content) {
    const onclick = () => importRecords(content).then(() => go("/records"), refused.tell);
    showNext(say("records.title"), el("p", {}, say("transfer.offer")), refused.element, [
      button(say("transfer.import"), { kind: "primary", icon: "open", onclick }),
    ]);
  }

  /** @param {Received} received */
  function listDamage(received) {
    const causes = received.damaged.map((cause) => el("li", {}, cause));
    const onclick = () => go(placeOf(received));
    showNext(
      say("action.open"),
      el("p", {}, received.text),
      el("ul", { class: "damage" }, causes),
      [button(say("web.open.see"), { kind: "primary", icon: "forward", onclick })],
    );
  }

  /** @type {(title: string, ...content: unknown[]) => void} */
  function showNext(title, ...content) {
    sheet.show(title, content);
    /** @type {HTMLElement} */ (sheet.element.querySelector(".primary")).focus();
  }
}

/**
 * Goes to what was received, and says how much it was.
 * @param {Received} received
 * @param {{replace?: boolean}} [options]
 */
export function visit(received, options) {
  go(placeOf(received), options);
  if (received.text) notify(received.text);
}

/** @param {Received} received */
function placeOf({ offer, results, courses }) {
  if (courses > 1) return "/friends";
  return `${results > 1 ? "/leaderboard" : "g"}/${offer?.wish.code}`;
}
