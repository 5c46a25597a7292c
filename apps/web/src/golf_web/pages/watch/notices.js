// What a spectator sees in place of the table.

import { button, el } from "../common/dom.js";
import { notice } from "../common/page.js";
import { say } from "../common/words.js";

/** The words for each state in which there is no table to wait for. */
export const EMPTY = {
  unknown: "watch.unknown",
  "bad-link": "watch.bad-link",
  ended: "watch.over",
};

/** For a feed that has no view, by its state. */
export function emptyNotice(state) {
  const key = EMPTY[state];
  if (key) {
    return notice(
      el("h2", {}, say(`${key}.title`)),
      el("p", {}, say(`${key}.text`)),
      button(say("watch.play-own"), { kind: "primary", href: "../" }),
    );
  }
  const text = say(state === "connecting" ? "live.connecting" : "watch.waiting");
  return notice(el("h2", {}, text), el("div", { class: "rolling" }));
}

export function dailyCover(date, onAgree) {
  return notice(
    el("h2", {}, say("watch.daily.title")),
    el("p", {}, say("watch.daily.text", { date })),
    button(say("watch.daily.play"), { kind: "primary", icon: "flag", href: `../?daily=${date}` }),
    button(say("watch.daily.show"), { icon: "eye", onclick: onAgree }),
  );
}
