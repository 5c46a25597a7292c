// What a spectator has round the table: the way back through the moves, the scorecard, the offer.

import { button, el, fill, iconButton, setAvailable } from "../common/dom.js";
import { playLink } from "../common/page.js";
import { say } from "../common/words.js";
import { moveText } from "../table/narration.js";
import { scorecard } from "../table/scorecard.js";
import { createStage } from "../table/stage.js";
import { siteLink } from "./notices.js";

export function createGallery(feed, token) {
  const step = (way) => () => feed.seek(feed.scene.seq + way);
  const back = iconButton("step-back", say("action.step-back"), { onclick: step(-1) });
  const forward = iconButton("step-forward", say("action.step-forward"), { onclick: step(1) });
  const live = button(say("watch.back-to-live"), {
    icon: "last",
    onclick: () => feed.backToLive(),
  });
  const slider = el("input", {
    type: "range",
    min: 0,
    "aria-label": say("watch.moves"),
    oninput: () => feed.seek(slider.valueAsNumber),
  });
  const holes = el("select", {
    "aria-label": say("scorecard.hole"),
    onchange: () => feed.seek(feed.scene.holes[holes.selectedIndex]),
  });
  const caption = el("p", { class: "caption" });
  const offer = el("div", { class: "offer" });
  const score = el("section");
  const rule = el("section");
  const stage = createStage(
    [
      offer,
      el("div", { class: "transport whereabouts" }, holes, caption),
      el("div", { class: "transport rewind" }, back, slider, forward, live),
    ],
    [score, rule],
  );
  let shown, site;

  function show(scene) {
    const { view, seq, last } = scene;
    showHoles(holes, scene);
    slider.max = last;
    slider.value = seq;
    setAvailable(back, seq > 0);
    setAvailable(forward, seq < last);
    setAvailable(live, !scene.live);
    live.classList.toggle("primary", !scene.live);
    fill(
      caption,
      el("strong", {}, remark(scene, feed.state)),
      el("span", { "aria-hidden": true }, moveText(view)),
    );
    if (view === shown && feed.site === site) return;
    [shown, site] = [view, feed.site];
    stage.show(view);
    fill(offer, view.code && offers(view, site, token));
    fill(score, el("h2", {}, say("scorecard.title")), scorecard(view), figures(view));
    fill(rule, primer(view.rule));
  }

  return { element: stage.element, show };
}

function showHoles(select, { holes, seq }) {
  const name = (index) => say("table.hole", { number: index + 1 });
  select.hidden = holes.length < 2;
  // Changing it needlessly would close it under the spectator's finger.
  if (select.length !== holes.length)
    fill(
      select,
      holes.map((_, index) => el("option", {}, name(index))),
    );
  const current = holes.filter((start) => start <= seq).length - 1;
  if (select.selectedIndex !== current) select.selectedIndex = current;
}

function remark({ live, gone, superseded, seq, last, finished }, state) {
  if (gone) return say("watch.moves-gone");
  if (superseded) return say("watch.earlier-game");
  if (!live) return say("watch.behind", { count: last - seq });
  if (state === "ended") return say("live.ended");
  return state === "away" && !finished ? say("watch.away-text") : null;
}

function offers(view, site, token) {
  const bySite = site && siteLink(`${site}?code=${view.code}#saw/${view.code}/${token}`);
  return [
    playLink(view.code, view.finished && view.hole_count > 1, bySite),
    button(say("action.review"), { icon: "review", href: `../g/${view.code}?review` }),
  ];
}

/** A friend who follows a link may never have seen the game. */
function primer(rule) {
  const keys = ["help.rules.play", `rule.about.${rule}`, "help.scoring.strokes", "watch.first-go"];
  return [
    el("h2", {}, say("help.title")),
    keys.map((key) => el("p", { class: "muted" }, say(key))),
  ];
}

function figures(view) {
  const { longest_run, undos, hints } = view.totals ?? view;
  const figure = (name, value) =>
    el("div", {}, el("dt", {}, say(`figure.${name}`)), el("dd", {}, value));
  return el(
    "dl",
    { class: "figures" },
    figure("longest-run", longest_run),
    figure("undos", undos),
    figure("hints", hints),
  );
}
