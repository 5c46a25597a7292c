// @ts-check
// The review in words: the note on one position, and what is said of the whole hole.

import { button, el, icon } from "./dom.js";
import { isLuck, sign } from "./signs.js";
import { language, say } from "./words.js";

/** @typedef {import("./replay.js").Commentary} Commentary */

/**
 * @param {import("./study.js").Study} study
 * @returns {{tone: string, content: unknown[]}}
 */
export function noteOn({ retry, moment, commentary, step, lastStep, caddies, hole, inPlay }) {
  if (retry && moment) return noteOnRetry(retry, moment);
  const number = moment?.sign ? step + 1 : step;
  const count = el("small", {}, say("watch.move-of", { number, count: lastStep }));
  if (!moment) {
    const trouble = caddies.get(hole);
    const text = trouble instanceof Error ? trouble.message : !inPlay && say("study.meanwhile");
    return { tone: "", content: [count, el("p", { class: "aside" }, text)] };
  }
  const luck = commentary?.marks.find((mark) => mark.step === step && isLuck(mark));
  const shown = moment.sign ?? luck?.sign;
  const says = el("p", { class: "says" }, shown && sign(shown), moment.says[language()]);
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
    latest?.right &&
      el(
        "p",
        { class: "aside" },
        say("study.retry.in-the-game", { verdict: moment.says[language()] }),
      ),
    answered ? aside(moment) : el("p", { class: "aside" }, say("study.retry.how")),
    done && el("p", { class: "tally" }, say("caddie.retry.done", { right: rightAtOnce, count })),
  ];
  return { tone: latest ? (latest.right ? "right" : "wrong") : "", content };
}

/** @param {import("./replay.js").Moment} moment */
function aside(moment) {
  return moment.aside && el("p", { class: "aside" }, moment.aside[language()]);
}

/**
 * The marked moves as buttons, which are the graph's legend too, and how the strokes add up.
 * @param {Commentary} commentary
 * @param {(step: number) => void} onChoose
 */
export function overview({ headline, marks, account, about, moments, next_stop }, onChoose) {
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
  /** @param {Commentary["account"][0]} entry */
  const line = ({ name, strokes, total }) =>
    el("div", { class: total && "sum" }, el("dt", {}, name[language()]), el("dd", {}, strokes));
  const estimated = moments.some(({ error }) => error);
  return [
    account.length > 0 && el("dl", { class: "account" }, account.map(line)),
    next_stop && el("h2", {}, headline[language()]),
    el("div", {}, marks.filter((mark) => !isLuck(mark)).map(row), marks.filter(isLuck).map(row)),
    estimated && el("p", { class: "muted estimate-key" }, say("caddie.estimate.mark")),
    el("p", { class: "muted" }, about[language()]),
  ];
}
