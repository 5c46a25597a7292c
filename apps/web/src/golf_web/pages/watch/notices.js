// What a spectator sees in place of the table.

import { button, el } from "../common/dom.js";
import { notice } from "../common/page.js";
import { allow } from "../common/spoilers.js";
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

/** In place of cards that the spectator may not want to see. */
export function cover({ daily }, feed, token, onAgree) {
  const key = daily ? "watch.daily" : "watch.covered";
  // A link that has left the page by the end of its click is not followed.
  const onclick = () => [daily ? allow("dailies", daily) : allow("links", token), setTimeout(onAgree)];
  const show = { icon: "eye", kind: daily ? "" : "primary", onclick };
  const play = { icon: "flag", kind: "primary", href: `${feed.site || "../"}?daily=${daily}` };
  // The records are on the player's site, which notes the look and comes straight back.
  const bySite = daily && feed.site && siteLink(`${feed.site}#saw/${daily}/${token}`);
  return notice(
    el("h2", {}, say(`${key}.title`)),
    el("p", {}, say(`${key}.text`, { date: daily })),
    daily && button(say("watch.daily.play"), play),
    button(say("watch.daily.show"), { ...show, ...bySite }),
  );
}

/** The site takes a look for true only if this server's page has sent the visitor. */
export function siteLink(href) {
  return { href, referrerpolicy: "origin" };
}
