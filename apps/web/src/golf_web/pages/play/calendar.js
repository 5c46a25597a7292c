// @ts-check
// The attendance record, a month at a time. Any day up to today opens its daily.

import { el, fill, iconButton, setAvailable } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { dateOf, noonOf, spelt, today } from "./dates.js";
import { play } from "./openings.js";

/** @typedef {import("./reports.js").Day} Day */

const A_SUNDAY = 4; // of January 1970
const KINDS = { "on-time": "records.on-time", late: "records.late", begun: "progress.begun" };
let monthsBack = 0; // kept, so that coming back from a past daily finds the same month

/** @param {Day[]} played */
export function calendar(played) {
  const byDate = new Map(played.map((each) => [each.day, each]));
  const title = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  const earlier = iconButton("back", say("records.earlier-month"), { onclick: () => turn(1) });
  const later = iconButton("forward", say("records.later-month"), { onclick: () => turn(-1) });
  const weekdays = Array.from({ length: 7 }, (_, index) =>
    el("span", {}, spelt(new Date(1970, 0, A_SUNDAY + index), { weekday: "narrow" })),
  );

  /** @param {number} by months */
  function turn(by) {
    monthsBack = Math.max(0, monthsBack + by);
    const now = noonOf(today());
    const [year, month] = [now.getFullYear(), now.getMonth() - monthsBack];
    const length = new Date(year, month + 1, 0).getDate();
    const moments = Array.from({ length }, (_, index) => new Date(year, month, index + 1, 12));
    const cells = moments.map((moment) => cell(moment, byDate.get(dateOf(moment))));
    cells[0].style.gridColumnStart = String(moments[0].getDay() + 1);
    fill(title, spelt(moments[0], { year: "numeric", month: "long" }));
    fill(days, cells);
    setAvailable(later, monthsBack > 0);
  }

  const key = Object.entries(KINDS).map(([kind, name]) =>
    el("span", {}, el("span", { class: `day ${kind}` }), say(name)),
  );
  turn(0);
  return el(
    "div",
    { class: "calendar" },
    el("div", { class: "month" }, earlier, title, later),
    el("div", { class: "weekdays", "aria-hidden": true }, weekdays),
    days,
    el("p", { class: "key" }, key, el("span", {}, say("records.pick-day"))),
  );
}

/**
 * @param {Date} moment
 * @param {Day} [played]
 */
function cell(moment, played) {
  const day = dateOf(moment);
  const finished = played?.strokes != null;
  const kind = played && (!finished ? "begun" : played.late ? "late" : "on-time");
  const name = [
    spelt(moment, { month: "long", day: "numeric" }),
    kind && say(KINDS[kind]),
    finished && say("score.strokes", { count: played.strokes }),
  ];
  const props = {
    type: "button",
    class: `day ${kind ?? ""}`,
    "data-date": day,
    "aria-label": name.filter(Boolean).join(", "),
    "aria-current": day === today() ? "date" : null,
    disabled: day > today() && !played,
    onclick: () => play({ type: "new-daily", day }),
  };
  return el("button", props, el("small", {}, moment.getDate()), finished && marked(played));
}
