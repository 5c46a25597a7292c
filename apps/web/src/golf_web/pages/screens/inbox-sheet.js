// @ts-check
// Open: a friend's message, a stretch of chat or its export, a replay, or a records file.

import { complaint } from "../blocks/controls.js";
import { chooseFile } from "../blocks/files.js";
import { openSheet } from "../blocks/sheet.js";
import { button, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { server } from "../transport/server.js";

// A field would take seconds to lay out a whole chat, so one this long is read without being shown.
const LONG_PASTE = 20_000;

/** @param {(content: Uint8Array | string, options: import("./perform.js").Options) => void} read */
export function openInbox(read) {
  const refused = complaint();
  const pasted = el("textarea", {
    rows: 3,
    placeholder: "GOLF1-…",
    autocapitalize: "off",
    spellcheck: "false",
    onpaste,
  });
  const privacy = el("p", { class: "muted privacy" });
  const sheet = openSheet(
    "opening",
    say("action.open"),
    el("label", { class: "labelled" }, say("web.open.paste"), pasted),
    privacy,
    refused.element,
    button(say("web.open.code"), { kind: "primary", onclick: () => take(pasted.value) }),
    button(say("web.open.file"), { icon: "open", onclick: () => chooseFile(take) }),
    el("p", { class: "muted" }, say("web.open.kinds")),
  );
  // A server's page may gain its engine, or lose it, while the box is open.
  const tellWhere = () => fill(privacy, say(server.inPage ? "web.open.stays" : "web.open.sent"));
  server.addEventListener("online", tellWhere, { signal: sheet.signal });
  tellWhere();

  /** @param {ClipboardEvent} event */
  function onpaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length < LONG_PASTE) return;
    event.preventDefault();
    take(text);
  }

  /** @param {Uint8Array | string} content */
  function take(content) {
    fill(refused.element);
    read(content, { refused: refused.tell, insteadOf: sheet });
  }
}
