// Attendance, the figures for each rule, and taking them to another browser.

import { button, el, fill } from "../common/dom.js";
import { numeral, say } from "../common/words.js";
import { calendar } from "./calendar.js";
import { choice, screenHead } from "./controls.js";
import { today } from "./dates.js";
import { chooseFile, download } from "./files.js";
import { notify } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { importRecords, recordsFile, tally } from "./results.js";
import { RULES, setting } from "./settings.js";

const FIGURES = { best: "best", "best-round": "best_round", played: "played", cleared: "cleared" };

export function recordsScreen(signal) {
  const body = el("div", { class: "boxes" });
  const moving = transfer(show);

  function show() {
    tally(signal).then(
      ({ records }) => fill(body, attendance(records), figures(records), moving),
      tellRefusal,
    );
  }

  // Exporting needs no server, so it is there before the figures are.
  fill(body, moving);
  show();
  return el("main", { class: "screen records" }, screenHead(say("records.title")), body);
}

function attendance(records) {
  const streak = el(
    "span",
    { class: "streak" },
    records.streak > 0 && say("records.streak", { count: records.streak }),
  );
  const head = el("div", { class: "box-head" }, el("h2", {}, say("records.attendance")), streak);
  return el("section", { class: "panel box attendance" }, head, calendar(records));
}

function figures({ rules }) {
  const shown = el("div", { class: "stack" });
  const figure = (record, [key, field]) =>
    el(
      "div",
      { "data-figure": key },
      el("dt", {}, say(`records.${key}`)),
      el("dd", {}, numeral(record[field] ?? "–")),
    );
  const show = (rule) =>
    fill(
      shown,
      el(
        "dl",
        { class: "figures" },
        Object.entries(FIGURES).map((entry) => figure(rules[rule], entry)),
      ),
      el("h2", {}, say("records.spread")),
      rules[rule].played > 0
        ? spread(rules[rule].results)
        : el("p", { class: "muted" }, say("records.empty")),
    );
  const names = Object.fromEntries(RULES.map((rule) => [rule, say(`rule.${rule}`)]));
  const first =
    [setting("rule"), ...RULES].find((rule) => rules[rule].played > 0) ?? setting("rule");
  show(first);
  return el(
    "section",
    { class: "panel box" },
    choice("rule", say("help.rules.title"), names, first, show),
    shown,
  );
}

function spread(results) {
  const most = Math.max(...Object.values(results));
  const line = ([result, count]) => {
    const bar = el("dd", { class: result }, count);
    bar.style.setProperty("--share", count / most);
    return [el("dt", {}, say(`result.${result}`)), bar];
  };
  return el("dl", { class: "spread" }, Object.entries(results).map(line));
}

function transfer(onImported) {
  const take = (content) =>
    importRecords(content).then((counts) => {
      notify(say("web.records.imported", counts));
      onImported();
    }, tellRefusal);
  const give = () => download(`golf-records-${today()}.json`, recordsFile());
  return el(
    "section",
    { class: "panel box transfer" },
    el("p", { class: "muted" }, say("web.records.about")),
    el(
      "div",
      { class: "pair" },
      button(say("web.records.export"), { icon: "save", onclick: give }),
      button(say("web.records.import"), { icon: "open", onclick: () => chooseFile(take) }),
    ),
  );
}
