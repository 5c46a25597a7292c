// Small pieces that several screens are made of.

import { el, icon, iconButton } from "../common/dom.js";
import { numeral, say } from "../common/words.js";
import { back } from "../screens/navigation.js";

/** A wide button: an icon, a name, and perhaps a line about it. */
export function row(iconName, name, about, props) {
  const words = el("span", { class: "words" }, el("b", {}, name), about && el("small", {}, about));
  return el("button", { type: "button", class: "row", ...props }, icon(iconName), words);
}

/** Radio buttons that look like one control. `options` maps each value to its label. */
export function choice(name, label, options, chosen, onChoose) {
  const option = ([value, content]) =>
    el(
      "label",
      {},
      el("input", {
        type: "radio",
        name,
        value,
        checked: value === chosen,
        onchange: () => onChoose(value),
      }),
      el("span", {}, content),
    );
  return el(
    "div",
    { class: "choice", role: "radiogroup", "aria-label": label },
    Object.entries(options).map(option),
  );
}

export function screenHead(title) {
  const leave = iconButton("back", say("action.back"), { onclick: back });
  return el("div", { class: "screen-head" }, leave, el("h1", { tabindex: -1 }, title));
}

export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** A place for a refusal, beside the field that caused it. */
export function complaint() {
  const element = el("p", { class: "complaint", role: "alert" });
  return { element, tell: (refusal) => (element.textContent = refusal.message) };
}
