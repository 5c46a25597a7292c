// What a spectator sees in place of the table.

import { button, el } from "../common/dom.js";
import { notice } from "../common/page.js";
import { say } from "../common/words.js";

/** For a feed that has no view, by its state. */
export function emptyNotice(state) {
  if (state === "unknown" || state === "bad-link") {
    return notice(
      el("h2", {}, say(`watch.${state}.title`)),
      el("p", {}, say(`watch.${state}.text`)),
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
