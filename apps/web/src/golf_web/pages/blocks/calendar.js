// @ts-check
// The attendance record, a month at a time.

import { el, iconButton } from "../common/dom.js";
import { say } from "../common/words.js";
import { markedScore } from "../table/scorecard.js";
import { doing } from "./actions.js";

/** @import { Action, Calendar, Day } from "../transport/types.js" */

const KEY = { done: "records.on-time", late: "records.late", begun: "progress.begun" };

/** @param {Calendar} block */
export function calendar({ title, weekdays, blanks, days, today, earlier, later }) {
  const names = weekdays.map((name) => el("span", {}, name));
  const key = Object.entries(KEY).map(([state, name]) =>
    el("span", {}, el("span", { class: `day ${state}` }), say(name)),
  );
  return [
    el(
      "div",
      { class: "month" },
      turner("back", "records.earlier-month", earlier),
      el("h3", { "aria-live": "polite" }, title),
      turner("forward", "records.later-month", later),
    ),
    el("div", { class: "weekdays", "aria-hidden": true }, names),
    el(
      "div",
      { class: "days" },
      Array.from({ length: blanks }, () => el("span")),
      days.map((day) => cell(day, today)),
    ),
    el("p", { class: "key" }, key),
  ];
}

/**
 * @param {string} icon
 * @param {string} key
 * @param {Action | null} action
 */
function turner(icon, key, action) {
  return iconButton(icon, say(key), { "aria-disabled": !action, ...doing(action?.does) });
}

/**
 * @param {Day} day
 * @param {string} today
 */
function cell({ day, label, state, score, does }, today) {
  const props = {
    type: "button",
    class: `day ${state}`,
    "data-date": day,
    "aria-label": label,
    "aria-current": day === today ? "date" : null,
    disabled: !does,
    ...doing(does),
  };
  return el("button", props, el("small", {}, Number(day.slice(-2))), score && markedScore(score));
}
