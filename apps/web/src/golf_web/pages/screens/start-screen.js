// @ts-check
// Today's deal, games to continue, the rule and the modes.

import { doing, tile } from "../blocks/actions.js";
import { choice, dotted, row } from "../blocks/controls.js";
import { redraw } from "../blocks/redraw.js";
import { button, el, fill, icon, picture } from "../common/dom.js";
import { say } from "../common/words.js";
import { live } from "../live/live.js";
import { ask, lastStartPage, onJournal, tellRefusal } from "../play/player.js";
import { parOf } from "../play/recipes.js";
import { RULES, setSetting, setting } from "../store/settings.js";
import { markedScore } from "../table/scorecard.js";
import { noonOf, onNewDay, spelt } from "./dates.js";
import { openHelp } from "./help-sheet.js";
import { perform } from "./perform.js";
import { onSheetsGone } from "./sheets.js";
import { openSettings } from "./settings-sheet.js";
import { openSingle } from "./single-sheet.js";

/** @import { Continuation, StartPage, Today } from "../transport/types.js" */

/** @param {AbortSignal} signal */
export function startScreen(signal) {
  const news = el("div", { class: "news" });

  /** @param {StartPage} page */
  function show({ today, continuations, missed }) {
    const behind = missed && row("trophy", missed.label, null, doing(missed.does));
    behind?.classList.add("missed");
    redraw(news, daily(today), toContinue(continuations), behind);
  }

  function refresh() {
    show(lastStartPage());
    ask({ type: "show-start" }, { signal }).then(show, tellRefusal);
  }

  refresh();
  for (const onChange of [onJournal, onNewDay, onSheetsGone]) onChange(refresh, signal);
  live.addEventListener("switch", refresh, { signal });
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
      news,
      el("div", { class: "panel box new-game" }, rules(), modes()),
      el(
        "div",
        { class: "panel box tiles" },
        tile("target", say("range.short"), {
          onclick: () => perform({ type: "show-range", rule: setting("rule") }),
        }),
        tile("records", say("records.title"), {
          onclick: () => perform({ type: "show-records", rule: setting("rule") }),
        }),
        tile("trophy", say("friends.title"), doing({ type: "show-friends" })),
        tile("open", say("action.open-short"), doing({ type: "go", to: "open" })),
        tile("help", say("help.title"), { onclick: openHelp }),
        tile("settings", say("settings.title"), { onclick: openSettings }),
      ),
    ),
  );
}

/** @param {Today} today */
function daily({ day, text, streak, friends, does, score }) {
  const noon = noonOf(day);
  const leaf = [el("small", {}, spelt(noon, { month: "short" })), el("b", {}, noon.getDate())];
  const name = [
    el("b", {}, say("mode.daily")),
    " ",
    el("span", { class: "streak" }, streak > 0 && say("records.streak", { count: streak })),
  ];
  return el(
    "button",
    { type: "button", class: "daily", ...doing(does) },
    el("span", { class: "leaf" }, leaf),
    el(
      "span",
      { class: "words" },
      el("span", {}, name),
      // News of friends is worth more than what a daily is.
      !(friends && text === say("mode.about.daily")) && el("small", {}, text),
      friends ? el("small", { class: "friends" }, friends) : null,
    ),
    score
      ? el("span", { class: "on-paper", "aria-hidden": true }, markedScore(score))
      : icon("play"),
  );
}

/**
 * The most pressing game, and a way to all the others.
 * @param {Continuation[]} games
 */
function toContinue(games) {
  if (games.length === 0) return null;
  const [{ id, mode, title, number, progress }] = games;
  const about = dotted(title, mode === "single" && number, progress);
  const all = say("more.all-unfinished", { count: games.length });
  return el(
    "div",
    { class: "to-continue" },
    row("forward", say("action.continue"), about, {
      class: "row continue",
      ...doing({ type: "take-up", game: id }),
    }),
    games.length > 1 && button(all, { kind: "more", ...doing({ type: "show-unfinished" }) }),
  );
}

function modes() {
  const round = () => perform({ type: "new-round", rule: setting("rule") });
  const single = () => openSingle(setting("rule"));
  return el(
    "div",
    { class: "pair" },
    row("flag", say("mode.round"), say("mode.about.round"), { onclick: round }),
    row("play", say("mode.single"), say("mode.about.single"), { onclick: single }),
  );
}

function rules() {
  const about = el("p", { class: "about", "aria-live": "polite" });
  const explain = () => fill(about, say(`rule.about.${setting("rule")}`));
  const options = RULES.map((rule) => [
    rule,
    [
      el("b", {}, say(`rule.${rule}`)),
      " ",
      el("small", {}, say("score.par", { count: parOf(rule) })),
    ],
  ]);
  const choose = (/** @type {string} */ rule) => [setSetting("rule", rule), explain()];
  return [
    choice("rule", say("help.rules.title"), Object.fromEntries(options), setting("rule"), choose),
    explain(),
  ];
}
