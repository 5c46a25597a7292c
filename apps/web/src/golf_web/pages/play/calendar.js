// The attendance record, a month at a time. Any day up to today opens its daily.

import { el, fill, icon, iconButton, setAvailable } from "../common/dom.js";
import { say } from "../common/words.js";
import { dateOf, noonOf, spelt, today } from "./dates.js";
import { beginDaily, tellRefusal } from "./openings.js";

const A_SUNDAY = 4; // of January 1970
let monthsBack = 0; // kept, so that coming back from a past daily finds the same month

export function calendar({ attendance, late }) {
  const title = el("h3", { "aria-live": "polite" });
  const days = el("div", { class: "days" });
  const earlier = iconButton("back", say("records.earlier-month"), { onclick: () => turn(1) });
  const later = iconButton("forward", say("records.later-month"), { onclick: () => turn(-1) });
  const weekday = (_, index) =>
    el("span", {}, spelt(new Date(1970, 0, A_SUNDAY + index), { weekday: "narrow" }));

  function turn(by) {
    monthsBack = Math.max(0, monthsBack + by);
    const now = noonOf(today());
    const dayOfMonth = (number) =>
      new Date(now.getFullYear(), now.getMonth() - monthsBack, number, 12);
    const length = new Date(now.getFullYear(), now.getMonth() - monthsBack + 1, 0).getDate();
    fill(title, spelt(dayOfMonth(1), { year: "numeric", month: "long" }));
    fill(
      days,
      Array.from({ length }, (_, index) => day(dayOfMonth(index + 1))),
    );
    days.firstChild.style.gridColumnStart = dayOfMonth(1).getDay() + 1;
    setAvailable(later, monthsBack > 0);
  }

  function day(moment) {
    const date = dateOf(moment);
    const mark = late.includes(date) ? "late" : attendance.includes(date) ? "on-time" : null;
    const name = [spelt(moment, { month: "long", day: "numeric" }), mark && say(`records.${mark}`)];
    const props = {
      type: "button",
      class: `day ${mark ?? ""}`,
      "data-date": date,
      "aria-label": name.filter(Boolean).join(", "),
      "aria-current": date === today() ? "date" : null,
      disabled: date > today(),
      onclick: () => beginDaily(date).catch(tellRefusal),
    };
    return el(
      "button",
      props,
      el("span", {}, moment.getDate()),
      mark === "on-time" && icon("flag"),
    );
  }

  const key = (mark) =>
    el(
      "span",
      {},
      el("span", { class: `day ${mark}` }, mark === "on-time" && icon("flag")),
      say(`records.${mark}`),
    );
  turn(0);
  return el(
    "div",
    { class: "calendar" },
    el("div", { class: "month" }, earlier, title, later),
    el("div", { class: "weekdays", "aria-hidden": true }, Array.from({ length: 7 }, weekday)),
    days,
    el("p", { class: "key" }, key("on-time"), key("late"), el("span", {}, say("records.pick-day"))),
  );
}
