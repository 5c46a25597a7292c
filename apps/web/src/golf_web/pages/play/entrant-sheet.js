// @ts-check
// One row of a leaderboard: its replay, and naming or removing whoever played it.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { complaint, dotted } from "./controls.js";
import { go } from "./navigation.js";
import { LONGEST_NAME, nicknameField } from "./nickname.js";
import { tellRefusal } from "./openings.js";
import { openSheet } from "./sheet.js";
import { askShelf } from "./shelf-questions.js";

/**
 * @param {import("./reports.js").Row} row
 * @param {() => Promise<void>} onChange
 */
export function openEntrant({ who, name, score, help, code, key }, onChange) {
  const refused = complaint();
  const watch = { kind: "primary", icon: "eye", onclick: () => go(`/replay/${code}`) };
  const sheet = openSheet(
    "entrant",
    name,
    el("p", {}, dotted(score, help)),
    who === "caddie" && el("p", { class: "muted" }, say("caddie.about")),
    code
      ? button(say("action.watch-replay"), watch)
      : el("p", { class: "muted" }, say("friends.play-first")),
    who === "me" && nicknameField(),
    key && [naming(), button(say("friends.remove"), { kind: "quiet", onclick: confirmRemoval })],
    refused.element,
  );
  if (who === "me") sheet.signal.addEventListener("abort", () => onChange().catch(tellRefusal));

  /** @param {import("./line.js").Ask} request */
  function change(request) {
    askShelf(request).then(onChange).then(sheet.close, refused.tell);
  }

  function naming() {
    const field = el("input", {
      type: "text",
      value: name,
      maxlength: LONGEST_NAME,
      autocomplete: "off",
      onfocus: () => field.select(),
    });
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      change({ type: "rename-friend", key, name: field.value });
    };
    return el(
      "form",
      { class: "inline", onsubmit },
      el("label", { class: "labelled" }, say("friends.name"), field),
      button(say("friends.rename"), { type: "submit" }),
    );
  }

  function confirmRemoval() {
    const remove = () => change({ type: "remove-friend", key });
    const keep = button(say("action.back"), { onclick: sheet.close });
    sheet.show(
      name,
      el("p", {}, say("friends.remove-sure")),
      button(say("friends.remove"), { kind: "primary", onclick: remove }),
      keep,
      refused.element,
    );
    keep.focus();
  }
}
