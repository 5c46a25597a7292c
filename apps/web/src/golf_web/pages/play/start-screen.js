// @ts-check
// Today's deal, games to continue, the rule and the modes.

import { el, fill, icon, picture } from "../common/dom.js";
import { marked } from "../common/scorecard.js";
import { say } from "../common/words.js";
import { openSingle } from "./single-sheet.js";
import { continuations } from "./continuations.js";
import { choice, row, tile } from "./controls.js";
import { noonOf, spelt, today } from "./dates.js";
import { openHelp } from "./help-sheet.js";
import { openInbox } from "./inbox-sheet.js";
import { go } from "./navigation.js";
import { play, tellRefusal } from "./openings.js";
import { server, withRetry } from "./server.js";
import { openSettings } from "./settings-sheet.js";
import { RULES, setSetting, setting } from "./settings.js";
import { lastStartPage, refreshStartPage } from "./start-page.js";

/** @param {AbortSignal} signal */
export function startScreen(signal) {
  const onclick = () => play({ type: "new-daily", day: today() });
  const daily = el("button", { type: "button", class: "daily", onclick });
  const begun = el("div", { class: "to-continue" });
  let listed = "";

  /** @param {Partial<import("./reports.js").StartPage>} page */
  function show({ today: standing, continuations: games = [] }) {
    fill(daily, aboutDaily(standing));
    // A button that is made anew under a thumb loses its tap.
    if (listed !== (listed = JSON.stringify(games))) fill(begun, continuations(games));
  }

  show(lastStartPage());
  refreshStartPage(signal).then(show, tellRefusal);
  return el(
    "main",
    { class: "screen start" },
    el(
      "div",
      { class: "masthead" },
      picture("logo", "logo"),
      el("h1", { tabindex: -1 }, say("game.title")),
      el("p", {}, say("game.tagline")),
    ),
    el(
      "div",
      { class: "choices" },
      daily,
      begun,
      el("div", { class: "panel box new-game" }, rules(signal), modes()),
      el(
        "div",
        { class: "panel box tiles" },
        tile("records", say("records.title"), () => go("/records")),
        tile("trophy", say("friends.title"), () => go("/friends")),
        tile("open", say("action.open-short"), openInbox),
        tile("help", say("help.title"), openHelp),
        tile("settings", say("settings.title"), openSettings),
      ),
    ),
  );
}

/** @param {import("./reports.js").Today} [standing] */
function aboutDaily(standing) {
  const { text = say("mode.about.daily"), streak = 0, friends = 0, strokes, mark } = standing ?? {};
  const day = noonOf(today());
  return [
    el(
      "span",
      { class: "leaf" },
      el("small", {}, spelt(day, { month: "short" })),
      el("b", {}, day.getDate()),
    ),
    el(
      "span",
      { class: "words" },
      el(
        "span",
        {},
        el("b", {}, say("mode.daily")),
        " ",
        el("span", { class: "streak" }, streak > 0 && say("records.streak", { count: streak })),
      ),
      (standing?.begun || strokes != null || friends === 0) && el("small", {}, text),
      friends > 0 && el("small", {}, say("friends.played", { count: friends })),
    ),
    strokes == null
      ? icon("play")
      : el("span", { class: "on-paper", "aria-hidden": true }, marked({ strokes, mark })),
  ];
}

function modes() {
  const round = () => play({ type: "new-round", rule: setting("rule") });
  const single = () => openSingle(setting("rule"));
  return el(
    "div",
    { class: "pair" },
    row("flag", say("mode.round"), say("mode.about.round"), { onclick: round }),
    row("play", say("mode.single"), say("mode.about.single"), { onclick: single }),
  );
}

/** @param {AbortSignal} signal */
function rules(signal) {
  const pars = RULES.map(() => el("small", {}, "\u00a0"));
  const about = el(
    "p",
    { class: "about", "aria-live": "polite" },
    say(`rule.about.${setting("rule")}`),
  );
  const options = RULES.map((rule, index) => [
    rule,
    [el("b", {}, say(`rule.${rule}`)), " ", pars[index]],
  ]);
  const choose = (/** @type {string} */ rule) => {
    setSetting("rule", rule);
    fill(about, say(`rule.about.${rule}`));
  };
  const showPars = () =>
    RULES.forEach((rule, index) =>
      fill(pars[index], say("score.par", { count: server.greeting?.pars[rule] })),
    );
  withRetry(showPars, signal);
  return [
    choice("rule", say("help.rules.title"), Object.fromEntries(options), setting("rule"), choose),
    about,
  ];
}
