// Today's deal, games to continue, the rule and the modes.

import { el, fill, icon, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { newRound, openOpening, openSingle } from "./choosing-sheets.js";
import { choice, dotted, row, tile } from "./controls.js";
import { noonOf, spelt, today } from "./dates.js";
import { openHelp } from "./help-sheet.js";
import { courseShown } from "./live.js";
import { go } from "./navigation.js";
import { beginDaily, tellRefusal } from "./openings.js";
import { dailyResult, tally } from "./results.js";
import { server, withRetry } from "./server.js";
import { openSettings } from "./settings-sheet.js";
import { RULES, setSetting, setting } from "./settings.js";
import { unfinishedGames } from "./shelf.js";

export function startScreen(signal) {
  const unfinished = unfinishedGames();
  const isTodays = ({ brief }) => brief.daily === today();
  const round = () => newRound(setting("rule"));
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
      daily(unfinished.find(isTodays), signal),
      unfinished.filter((game) => !isTodays(game)).map(continuation),
      el(
        "div",
        { class: "panel box new-game" },
        rules(signal),
        el(
          "div",
          { class: "pair" },
          row("flag", say("mode.round"), say("mode.about.round"), { onclick: round }),
          row("play", say("mode.single"), say("mode.about.single"), {
            onclick: () => openSingle(setting("rule")),
          }),
        ),
      ),
      el(
        "div",
        { class: "panel box tiles" },
        tile("records", say("records.title"), () => go("/records")),
        tile("open", say("action.open-short"), openOpening),
        tile("help", say("help.title"), openHelp),
        tile("settings", say("settings.title"), openSettings),
      ),
    ),
  );
}

function daily(begun, signal) {
  const done = dailyResult(today());
  const streak = el("span", { class: "streak" });
  tally(signal).then(
    ({ records }) =>
      records.streak > 0 && fill(streak, say("records.streak", { count: records.streak })),
    tellRefusal,
  );
  const about = done
    ? dotted(say("records.daily-done"), say("score.strokes", { count: done.outcome.strokes[0] }))
    : begun
      ? dotted(say("action.continue"), cardsLeft(begun.brief))
      : say("mode.about.daily");
  const day = noonOf(today());
  return el(
    "button",
    { type: "button", class: "daily", onclick: () => beginDaily(today()).catch(tellRefusal) },
    el(
      "span",
      { class: "leaf" },
      el("small", {}, spelt(day, { month: "short" })),
      el("b", {}, day.getDate()),
    ),
    el(
      "span",
      { class: "words" },
      el("span", {}, el("b", {}, say("mode.daily")), " ", streak),
      el("small", {}, about),
    ),
    icon(done ? "check" : "play"),
  );
}

function continuation({ id, brief, rival }) {
  const where =
    brief.hole_count > 1
      ? say("table.hole-of", { number: brief.hole, count: brief.hole_count })
      : cardsLeft(brief);
  const name = brief.round ? say("mode.round") : courseShown(brief);
  const about = dotted(name, where, rival && say("web.from-friend"));
  return row("forward", say("action.continue"), about, {
    class: "row continue",
    onclick: () => go(`/game/${id}`),
  });
}

function cardsLeft(brief) {
  return say("web.cards-left", { count: brief.cards_left });
}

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
  const choose = (rule) => {
    setSetting("rule", rule);
    fill(about, say(`rule.about.${rule}`));
  };
  const showPars = () =>
    RULES.forEach((rule, index) =>
      fill(pars[index], say("score.par", { count: server.greeting.pars[rule] })),
    );
  withRetry(showPars, signal);
  return [
    choice("rule", say("help.rules.title"), Object.fromEntries(options), setting("rule"), choose),
    about,
  ];
}
