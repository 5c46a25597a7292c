// @ts-check
// The name that goes beside the player's shared results.

import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { setSetting, setting } from "./settings.js";

// In UTF-16 units. The core cuts a name to its own, shorter, limit.
export const LONGEST_NAME = 48;

/** It is kept as it is typed, since closing a sheet fires no "change". */
export function nicknameField() {
  const field = el("input", {
    type: "text",
    value: setting("nickname"),
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: say("friends.nickname-about"),
    oninput: () => setSetting("nickname", field.value),
  });
  return el("label", { class: "labelled" }, say("live.nickname"), field);
}
