// Calendar dates as "2026-12-25", by the browser's own clock and time zone.

import { language } from "../common/words.js";

export function today() {
  return dateOf(new Date());
}

/** The local time with its offset, as "2026-12-25T09:30:00.000+09:00". */
export function now() {
  const ahead = -new Date().getTimezoneOffset() * 60_000;
  const offset = new Date(Math.abs(ahead)).toISOString().slice(11, 16);
  return new Date(Date.now() + ahead).toISOString().replace("Z", (ahead < 0 ? "-" : "+") + offset);
}

export function dateOf(moment) {
  const two = (number) => String(number).padStart(2, "0");
  return `${moment.getFullYear()}-${two(moment.getMonth() + 1)}-${two(moment.getDate())}`;
}

/** Whether a text is such a date, and the calendar has that day. */
export function isDate(text) {
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && dateOf(noonOf(text)) === text;
}

/** Noon, which no change to summer time can move to another day. */
export function noonOf(date) {
  return new Date(`${date}T12:00`);
}

export function spelt(moment, parts) {
  return moment.toLocaleDateString(language(), parts);
}

/** It polls, because a timer set for midnight stands still while a phone sleeps. */
export function onNewDay(listener, signal) {
  let day = today();
  const timer = setInterval(() => day !== (day = today()) && listener(), 1000);
  signal?.addEventListener("abort", () => clearInterval(timer));
}
