// @ts-check
// The week's table, and every course for which a friend has sent a result.

import { button, el, fill } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { numeral, say } from "../common/words.js";
import { box, row, screenHead, scrollingBack } from "./controls.js";
import { noonOf, spelt } from "./dates.js";
import { openInbox } from "./inbox-sheet.js";
import { live } from "./live.js";
import { go } from "./navigation.js";
import { tellRefusal } from "./openings.js";
import { askShelf } from "./shelf-questions.js";

const MOST_LISTED = 50;

/** @param {AbortSignal} signal */
export function friendsScreen(signal) {
  const body = el("div", { class: "boxes" });
  const restore = scrollingBack("friends", body);
  Promise.all([
    askShelf({ type: "week" }, { signal }),
    askShelf({ type: "leaderboards", limit: MOST_LISTED, live: live.on }, { signal }),
  ]).then(([week, listings]) => {
    fill(body, week.rows.length > 0 && weekTable(week), leaderboards(listings));
    restore();
  }, tellRefusal);
  const paste = button(say("friends.add"), { kind: "primary", icon: "open", onclick: openInbox });
  return el(
    "main",
    { class: "screen listing friends" },
    screenHead(say("friends.title")),
    body,
    el("div", { class: "screen-foot" }, paste),
  );
}

/** @param {import("./reports.js").Listing[]} listings */
function leaderboards(listings) {
  const rows = listings.map(({ title, detail, code, played }) =>
    row(played ? "trophy" : "flag", title, detail, { onclick: () => go(`/leaderboard/${code}`) }),
  );
  const none = el("p", {}, say("friends.empty"));
  return box("leaderboards", say("friends.boards"), rows.length > 0 ? rows : none);
}

/** @param {import("./reports.js").Week} week */
function weekTable({ days, missed, rows }) {
  /** @type {(text: string, label?: string) => HTMLElement} */
  const heading = (text, label) => el("th", { scope: "col", "aria-label": label }, text);
  const dates = days.map(noonOf);
  const lines = rows.map(({ place, name, is_me: isMe, days, strokes }) =>
    el(
      "tr",
      { class: isMe ? "me" : null },
      el("th", { scope: "row" }, el("b", {}, place), " ", el("bdi", {}, name)),
      days.map((day, index) =>
        day
          ? el("td", {}, marked({ strokes: day[0], mark: day[1] }))
          : el("td", { class: "missed" }, missed[index] ?? "·"),
      ),
      el("td", { class: "total" }, numeral(strokes)),
    ),
  );
  const table = el(
    "table",
    { "aria-label": say("friends.week") },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heading(say("leaderboard.name")),
        dates.map((date) =>
          heading(spelt(date, { weekday: "narrow" }), spelt(date, { dateStyle: "full" })),
        ),
        heading(say("scorecard.total")),
      ),
    ),
    el("tbody", {}, lines),
  );
  return box(
    "week",
    say("friends.week"),
    el("div", { class: "paper" }, table),
    el("p", { class: "muted" }, say("friends.week-about")),
  );
}
