// @ts-check
// Files in and out.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { server } from "../transport/server.js";
import { copy, hasShareSheet, shareByPhone } from "./clipboard.js";
import { dropsDownloads } from "./downloads.js";
import { notify } from "./notices.js";
import { openSheet } from "./sheet.js";

// Just past the server's limit, so that it refuses a huge file without having to receive it all.
const MOST_BYTES = 16 * 2 ** 20 + 1;
const DOWNLOAD_TIME = 60000;

/**
 * No `accept` list: a phone greys out the files whose endings it does not know.
 * @param {(content: Uint8Array) => void} onChosen
 */
export function chooseFile(onChosen) {
  // iOS may collect an input that is not in the document while its picker is still open.
  document.getElementById("picker")?.remove();
  const input = el("input", { id: "picker", type: "file", hidden: true });
  input.onchange = async () => {
    const [file] = input.files ?? [];
    const content = await bytesOf(file).catch(() => notify(say("web.file.unreadable")));
    if (content) onChosen(new Uint8Array(content));
  };
  document.body.append(input);
  input.click();
}

/**
 * A zip's media do not count against the limit, so the engine in the page is given all of it.
 * @param {File} file
 */
async function bytesOf(file) {
  const isZip = (await file.slice(0, 2).text()) === "PK";
  return (isZip && server.inPage ? file : file.slice(0, MOST_BYTES)).arrayBuffer();
}

/**
 * Saves a file, or offers the share sheet and the text where that would do nothing.
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const offer = () => offerInstead(name, text);
  if (dropsDownloads(navigator.userAgent)) return offer();
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
  notify(say("web.file.saving", { name }), { label: say("web.file.missing"), onclick: offer });
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerInstead(name, text) {
  const field = el("textarea", { readonly: true, rows: 4, "aria-label": name }, text);
  // Chromium shares only the kinds of file that it knows, and plain text is one.
  const ending = navigator.userAgent.includes("Chrome/") ? ".txt" : "";
  const file = new File([text], name + ending, { type: "text/plain" });
  const content = navigator.canShare?.({ files: [file] }) ? file : text;
  const send = async () => (await shareByPhone(content)) || copy(field);
  const sending = { icon: "share", kind: "primary", onclick: send };
  const copying = { icon: "copy", kind: hasShareSheet() ? "" : "primary" };
  openSheet(
    "file",
    name,
    el("p", {}, say("web.file.instead")),
    field,
    hasShareSheet() && button(say("web.file.send"), sending),
    button(say("action.copy"), { ...copying, onclick: () => copy(field) }),
  );
}
