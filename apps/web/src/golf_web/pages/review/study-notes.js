// @ts-check
// The review in words: the note on one position, and what is said of the whole hole.

import { button, el, icon } from "../common/dom.js";
import { language, say } from "../common/words.js";
import { explanationNote } from "./marks.js";
import { isLuck, sign } from "./signs.js";

/** @typedef {import("./replay.js").Commentary} Commentary */

/**
 * @param {import("./study.js").Study} study
 * @returns {{tone: string, content: unknown[]}}
 */
export function noteOn(study) {
  const { retry, moment, commentary, step, lastStep, caddies, hole } = study;
  if (retry && moment) return noteOnRetry(retry, moment);
  const count = el(
    "small",
    {},
    say("watch.move-of", { number: study.moveNumber, count: lastStep }),
  );
  if (!moment) {
    const trouble = caddies.get(hole);
    const text = trouble instanceof Error ? trouble.message : say("study.meanwhile");
    return { tone: "", content: [count, el("p", { class: "aside" }, text)] };
  }
  const luck = commentary?.marks.find((mark) => mark.step === step && isLuck(mark));
  const shown = moment.sign ?? luck?.sign;
  const hinted = study.isHinted && ` ${say("study.hinted")}`;
  const says = el("p", { class: "says" }, shown && sign(shown), moment.says[language()], hinted);
  return { tone: moment.sign ? "wrong" : "", content: [count, says, aside(moment)] };
}

/**
 * @param {import("./retry.js").Retry} retry
 * @param {import("./replay.js").Moment} moment
 */
function noteOnRetry({ tried, answered, done, count, rightAtOnce }, moment) {
  const latest = tried.at(-1);
  const told = latest?.verdict ?? (answered ? moment.says : null);
  const content = [
    el(
      "p",
      { class: "says" },
      latest && icon(latest.right ? "check" : "close"),
      told?.[language()] ?? say("caddie.retry.ask"),
    ),
    answered ? aside(moment) : el("p", { class: "aside" }, say("study.retry.how")),
    done && el("p", { class: "tally" }, say("caddie.retry.done", { right: rightAtOnce, count })),
  ];
  return { tone: latest ? (latest.right ? "right" : "wrong") : "", content };
}

/** @param {import("./replay.js").Moment} moment */
function aside(moment) {
  if (moment.why) return explanationNote(moment.why);
  return moment.aside && el("p", { class: "aside" }, moment.aside[language()]);
}

/**
 * The marked moves as buttons, which are the graph's legend too.
 * @param {Commentary} commentary
 * @param {(step: number) => void} onChoose
 */
export function overview({ headline, marks, next_stop }, onChoose) {
  /** @param {import("./replay.js").Mark} mark */
  const row = ({ step, sign: name, name: words, move, strokes }) => {
    const onclick = () => onChoose(step);
    const control = button("", { kind: "quiet marked-move", "data-step": step, onclick });
    control.replaceChildren(
      el("span", { class: "sign-place" }, sign(name)),
      el("span", {}, `${words[language()]} `, el("small", {}, move[language()])),
      el("strong", {}, ` ${strokes[language()]}`),
    );
    return control;
  };
  return [
    next_stop && el("h2", {}, headline[language()]),
    el("div", {}, marks.filter((mark) => !isLuck(mark)).map(row), marks.filter(isLuck).map(row)),
  ];
}

/**
 * How the strokes add up, and what this view knows.
 * @param {Commentary} commentary
 */
export function accountOf({ account, about, moments }) {
  /** @param {Commentary["account"][0]} entry */
  const line = ({ name, strokes, total }) =>
    el("div", { class: total && "sum" }, el("dt", {}, name[language()]), el("dd", {}, strokes));
  const estimated = moments.some(({ error }) => error);
  return [
    account.length > 0 && el("dl", { class: "account" }, account.map(line)),
    el("p", { class: "muted" }, about[language()]),
    estimated && el("p", { class: "muted estimate-key" }, say("caddie.estimate.mark")),
  ];
}
