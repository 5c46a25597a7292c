// @ts-check
// Records stay in the browser that made them, and one phone may have three: its own, a chat app's,
// and an iPhone's home-screen copy. These sheets take the records from one to another.

import { copy } from "../blocks/clipboard.js";
import { openSheet } from "../blocks/sheet.js";
import { button, el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { ask, tellRefusal } from "../play/player.js";
import { perform, read } from "../screens/perform.js";
import { isChatApp, wayOut } from "./chat-apps.js";
import { linkWith } from "./records-link.js";

/** Only an iPhone or iPad has this property. It is true in the home-screen copy. */
export function onHomeScreen() {
  return /** @type {boolean | undefined} */ (/** @type {any} */ (navigator).standalone);
}

/** For the settings: the way to whichever sheet this browser has a use for, if any. */
export function movingButton() {
  if (isChatApp(navigator.userAgent))
    return button(say("phone.leave.title"), { icon: "link", onclick: offerRealBrowser });
  if (onHomeScreen())
    return button(say("phone.bring.title"), { icon: "open", onclick: offerToBring });
  // Safari on a Mac has the property too.
  const isSafari = onHomeScreen() === false && navigator.maxTouchPoints > 0;
  return isSafari && button(say("phone.take.title"), { icon: "copy", onclick: offerToTake });
}

export function offerRealBrowser() {
  withRecords("phone.leave", async (records) => {
    const site = new URL(".", location.href).href;
    const link = await linkWith(site, records);
    const href = wayOut(navigator.userAgent, link ?? site);
    const leave = href && button(say("phone.leave.open"), { href, kind: link ? "primary" : "" });
    if (!link) return [el("p", {}, say("phone.leave.by-hand", { site })), copying(records), leave];
    return leave ?? [el("p", {}, say("phone.leave.by-link")), copying(link, "phone.copy-link")];
  });
}

function offerToTake() {
  withRecords("phone.take", async (records) => copying(records));
}

export function offerToBring() {
  const sheet = openSheet(
    "moving",
    say("phone.bring.title"),
    el("p", {}, say("phone.bring.about", { button: say("phone.take.title") })),
    el("p", {}, say("phone.bring.links")),
    button(say("phone.bring.paste"), { icon: "open", kind: "primary", onclick: paste }),
    button(say("phone.bring.later"), { onclick: () => sheet.close() }),
  );

  async function paste() {
    const text = await navigator.clipboard?.readText().catch(() => "");
    if (text) read(text, { insteadOf: sheet });
    else perform({ type: "go", to: "open" });
  }

  return sheet;
}

/**
 * The records are fetched as the sheet opens, since Safari copies only straight from a tap.
 * @param {string} key of its words
 * @param {(records: string) => Promise<unknown>} controls
 */
async function withRecords(key, controls) {
  const place = el("div", { class: "stack" }, el("p", { role: "status" }, say("web.coming")));
  const sheet = openSheet("moving", say(`${key}.title`), el("p", {}, say(`${key}.about`)), place);
  try {
    const { text } = await ask({ type: "export-journal" }, { signal: sheet.signal });
    fill(place, await controls(text));
  } catch (refusal) {
    sheet.close();
    tellRefusal(refusal);
  }
}

/** @param {string} text */
function copying(text, label = "phone.copy-records") {
  const field = el("textarea", { readonly: true, rows: 2, "aria-label": say(label) }, text);
  return [field, button(say(label), { icon: "copy", kind: "primary", onclick: () => copy(field) })];
}
