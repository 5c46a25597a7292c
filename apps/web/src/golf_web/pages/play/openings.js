// @ts-check
// The ways into a game while no engine can be asked. Wherever the journal would have a say, or the
// recipes cannot tell the cards, the opening waits for the engine after all.

import { today } from "../screens/dates.js";
import { readFacts } from "../store/journal.js";
import { openLogs } from "../store/logs.js";
import { oldEntries } from "../store/migration.js";
import { textOf } from "../store/storage.js";
import { Foresight } from "../table/foresight.js";
import {
  FIGURES,
  MAX_DEAL,
  courseInCode,
  dailyCourse,
  dealCourse,
  roundCourse,
} from "./recipes.js";

/**
 * @typedef {import("../transport/types.js").Command} Command
 * @typedef {import("../transport/types.js").Course} Course
 * @typedef {import("../store/logs.js").Log} Log
 */

const DAY = 86_400_000;

/**
 * The log that a command leads to: one that is kept, or a new one, which has no `stamp`.
 * @param {Command} command
 * @returns {Promise<Log | null>}
 */
export async function logFor(command) {
  const course = courseFor(command);
  if (!course) return null;
  if (isPractice(course) || (command.type === "begin" && command.afresh))
    return newLog(course, command, isPractice(course));

  const logs = (await openLogs()).filter(({ events }) => isSame(events[0].course, course));
  const isFinished = (/** @type {Log} */ log) => Foresight.of(log).view.finished;
  const moved = logs.filter(({ events, pending }) => events.length + pending.length > 1);
  const isOnce = course.daily || (command.type === "same-as" && !command.again);
  const begun = moved.find((log) => !isFinished(log)) ?? (isOnce && moved[0]);
  if (begun) return begun;
  if (await mayHavePlayed(course)) return null;
  return logs.find((log) => !moved.includes(log)) ?? newLog(course, command, moved.length > 0);
}

/** @param {Command} command */
function courseFor(command) {
  switch (command.type) {
    case "new-deal":
      return dealCourse(command.number ?? pickDeal(command), command.rule);
    case "typed-deal":
      return /^\s*\d+\s*$/.test(command.typed) && dealCourse(Number(command.typed), command.rule);
    case "new-round":
      return roundCourse(1 + below(MAX_DEAL), command.rule);
    case "new-daily":
      return dailyCourse(command.day);
    case "same-as":
      return courseInCode(command.code);
    case "begin":
      return command.course;
  }
}

/** @param {import("../transport/types.js").NewDeal} wish */
function pickDeal({ rule, clearable, difficulty }) {
  if (!clearable && !difficulty) return 1 + below(MAX_DEAL);
  const { graded } = FIGURES.rules[rule];
  const deals = difficulty ? graded[difficulty] : Object.values(graded).flat();
  return deals[below(deals.length)];
}

/**
 * Whether a finish or an old entry may be on this course. A false alarm only costs a wait.
 * @param {Course} course
 */
async function mayHavePlayed({ round, deal }) {
  const number = round ?? deal;
  const mention = number ? new RegExp(`"(deal|round)":${number}\\b`) : /"board":/;
  const isFinish = (/** @type {string} */ line) => line.includes('"kind":"finish"');
  if ((await readFacts()).lines.some((line) => isFinish(line) && mention.test(line))) return true;
  const old = oldEntries().flat();
  return old.some(
    (name) => !name.startsWith("friend.") && textOf(name)?.includes(`${number ?? ""}`),
  );
}

/**
 * @param {Course} course
 * @param {Command} command
 * @param {boolean} isSeen whether no first go is to be had
 * @returns {Log}
 */
function newLog(course, command, isSeen) {
  const clearable = command.type === "new-deal" && !command.number && command.clearable;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const digits = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const id = clearable ? `clearable-${digits}` : digits;
  const start = { type: "start", seq: 0, id, began: today(), practice: isPractice(course), course };
  const { rule, round, daily } = course;
  /** @type {import("../transport/types.js").Stakes["another"]} */
  const single =
    command.type === "new-deal" && !command.number ? command : { type: "new-deal", rule };
  const another = daily
    ? null
    : round
      ? { type: /** @type {const} */ ("new-round"), rule }
      : single;
  const stakes = { first_go: !isSeen, costly: [], rival: null, another };
  return { id, events: [start], pending: [], stakes };
}

/**
 * Tomorrow's daily counts, and a later one does not.
 * @param {Course} course
 */
function isPractice({ daily }) {
  return Date.parse(daily ?? "") - Date.parse(today()) > DAY;
}

/**
 * @param {Course} one
 * @param {Course} other
 */
function isSame(one, other) {
  const keyOf = (/** @type {Course} */ { mode, rule, daily, board }) =>
    String([mode, rule, daily, board.columns, board.waste, board.stock]);
  return keyOf(one) === keyOf(other);
}

/** @param {number} limit */
function below(limit) {
  return Math.floor(Math.random() * limit);
}
