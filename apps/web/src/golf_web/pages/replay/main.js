// A share link: it offers the same cards first, and fetches the replay only when it is asked for.

import { button, el, iconButton } from "../common/dom.js";
import { bar, homeLink, notice, playLink } from "../common/page.js";
import { noteLook } from "../common/seen.js";
import { guardPresses, raiseShield } from "../common/shield.js";
import { language, onLanguage, resultName, say } from "../common/words.js";
import { addressOf } from "../review/places.js";
import { createViewer } from "../review/viewer.js";
import { marked, scorecard } from "../table/scorecard.js";
import { preview, heading, showPage } from "./frame.js";
import { leaveForTheGame } from "./leave-code.js";
import { sourceFor } from "./source.js";

const wholeRound = preview.score.hole_count > 1;
let replay = null;
let viewer = null;
let left = new AbortController();

function show() {
  const from = viewer?.study.place;
  left.abort();
  left = new AbortController();
  viewer = null;
  raiseShield();
  if (replay && history.state?.watching) showReplay(from);
  else showPage(bar(homeLink(), el("h1", {}, say("game.title"))), invitation());
}

function showReplay(from) {
  const notes = [
    el("p", { class: "muted" }, preview.summary[language()]),
    playLink(preview.signed, wholeRound),
  ];
  const options = { signal: left.signal, place: from, playing: !from, notes, onTry };
  viewer = createViewer(replay, sourceFor(preview.code), options);
  const back = iconButton("back", say("action.back"), {
    class: "button round quiet",
    onclick: () => history.back(),
  });
  showPage(bar(back, heading()), viewer.element);
}

/** The game's own page has the same review, which the practice leads back to. */
function onTry(place) {
  location.href = `../#/replay/${preview.code}/${addressOf(place)}/try`;
}

function invitation() {
  const { score } = preview;
  const [hole] = score.scorecard;
  return notice(
    preview.nickname ? el("p", { class: "sender" }, el("bdi", {}, preview.nickname)) : null,
    el("h2", {}, preview.title[language()]),
    hole &&
      (wholeRound ? scorecard(score) : el("p", { class: "boast" }, marked(hole), resultName(hole))),
    el("p", { class: "muted" }, preview.summary[language()]),
    el("p", { class: "challenge" }, say("watch.challenge")),
    playLink(preview.signed, wholeRound),
    el("hr"),
    el("p", { class: "muted", role: "status" }, say("spoiler.replay")),
    button(say("action.watch-replay"), { icon: "eye", id: "watch", onclick: watch }),
  );
}

async function watch() {
  const [control, status] = [
    document.getElementById("watch"),
    document.querySelector("[role=status]"),
  ];
  control.disabled = true;
  status.textContent = say("review.working");
  replay ??= await fetchReplay();
  control.disabled = false;
  if (!replay) {
    status.textContent = say("watch.replay-failed");
    control.focus();
    return;
  }
  noteLook({ code: preview.code });
  history.pushState({ watching: true }, "");
  show();
  document.querySelector(".transport .primary").focus();
}

async function fetchReplay() {
  try {
    const response = await fetch(`${preview.code}/replay`);
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

guardPresses();
leaveForTheGame(preview.signed);
addEventListener("popstate", show);
onLanguage(show);
// A reload has not agreed to the spoiler yet, whatever the history says.
history.replaceState(null, "");
show();
// Whoever asks for the review has seen the cards already.
if (new URLSearchParams(location.search).has("review")) watch();
