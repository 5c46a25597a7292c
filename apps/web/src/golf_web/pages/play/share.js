// Sends text to a friend: by the phone's share sheet, or the clipboard, or as text to select.

import { button, el } from "../common/dom.js";
import { language, say } from "../common/words.js";
import { download } from "./files.js";
import { notify } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { openSheet } from "./sheet.js";

/** `message` is the server's answer to "share". */
export async function shareResult({ text, reach }) {
  const words = text[language()];
  if (await shareByPhone(words)) return reach !== "internet" && notify(say(`reach.${reach}`));
  const field = el(
    "textarea",
    { readonly: true, rows: 6, "aria-label": say("action.share") },
    words,
  );
  const copying = { icon: "copy", kind: "primary", autofocus: true, onclick: () => copy(field) };
  openSheet(
    "share",
    say("action.share"),
    field,
    reachNote(reach),
    button(say("action.copy"), copying),
  );
  await copy(field);
}

/** Says whether the phone's own sheet took it, which includes the player closing that sheet. */
export async function shareByPhone(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  return navigator.share({ text }).then(
    () => true,
    (error) => error.name === "AbortError",
  );
}

export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A plain-HTTP page has no clipboard API. The old way works, or leaves the text selected.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    if (!document.execCommand("copy")) return notify(say("web.copy-by-hand"));
  }
  notify(say("action.copied"));
}

export function reachNote(reach) {
  return reach !== "internet" && el("p", { class: "muted" }, say(`reach.${reach}`));
}

export function saveReplay(game) {
  const { daily, round, deal } = game.view;
  const name = daily ? `daily-${daily}` : round ? `round-${round}` : `deal-${deal ?? "custom"}`;
  game.ask({ type: "save" }).then((text) => download(`golf-${name}.golf`, text), tellRefusal);
}
