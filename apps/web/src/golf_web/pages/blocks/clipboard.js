// @ts-check
// The clipboard and the phone's share sheet. Safari lends either only straight from a tap, so call
// these before waiting for anything.

import { say } from "../common/words.js";
import { notify } from "./notices.js";

export function hasShareSheet() {
  return "share" in navigator && matchMedia("(pointer: coarse)").matches;
}

/**
 * Says whether the phone's own sheet took it, which includes the player closing that sheet.
 * @param {string | File} content
 */
export async function shareByPhone(content) {
  if (!hasShareSheet()) return false;
  return navigator.share(content instanceof File ? { files: [content] } : { text: content }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

/** @param {HTMLTextAreaElement} field */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    if (!copySelected(field)) return notify(say("web.copy-by-hand"));
  }
  notify(say("action.copied"));
}

/**
 * A plain-HTTP page has no clipboard API. The old way works, or leaves the text selected.
 * @param {HTMLTextAreaElement} field
 */
function copySelected(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  return document.execCommand("copy");
}
