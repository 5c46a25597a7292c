// The spectator's page: who is playing and how the feed stands, above the table or a notice.

import { el, fill, icon } from "../common/dom.js";
import { bar, homeLink } from "../common/page.js";
import { isCovered } from "../common/spoilers.js";
import { courseName, onLanguage, say } from "../common/words.js";
import { onArrows } from "../table/stage.js";
import { Feed } from "./feed.js";
import { createGallery } from "./gallery.js";
import { createLookNoter } from "./looks.js";
import { cover, emptyNotice } from "./notices.js";

const BADGES = {
  live: "live.badge",
  away: "watch.away",
  ended: "watch.ended",
  finished: "watch.finished",
  connecting: "live.connecting",
  reconnecting: "live.reconnecting",
};

export function showSpectator(app, token) {
  const feed = new Feed(token, show);
  const noteLook = createLookNoter(token);
  const [name, course] = [el("h1"), el("p")];
  const badge = el("p", { class: "badge", role: "status" });
  const crowd = el("p", { class: "crowd" });
  const main = el("main");
  let gallery, showing;

  function build() {
    [gallery, showing] = [createGallery(feed, token), null];
    const standing = el("div", { class: "standing" }, crowd, badge);
    fill(app, el("div", { class: "page" }, bar(homeLink(), [name, course], standing), main));
    show();
  }

  function show() {
    const { scene, state } = feed;
    showBar(scene);
    if (!scene) put(state, () => emptyNotice(state));
    else if (isCovered(scene.view, token))
      put(`cover ${scene.view.daily} ${feed.site}`, () => cover(scene.view, feed, token, show));
    else {
      put("table", () => gallery.element);
      gallery.show(scene);
      noteLook(scene);
    }
  }

  /** Leaves alone what is there already, so that it keeps the focus. */
  function put(what, make) {
    if (what !== showing) fill(main, make());
    showing = what;
  }

  function showBar(scene) {
    const view = scene?.view;
    const isOn = feed.state === "live" || feed.state === "away";
    const state = scene?.finished && feed.state !== "reconnecting" ? "finished" : feed.state;
    const text = state in BADGES ? say(BADGES[state]) : "";
    const about = view
      ? [courseName(view), say(`rule.${view.rule}`), view.practice && say("score.practice")]
      : [];
    fill(name, el("bdi", {}, feed.nickname || say("game.title")));
    document.title = `${name.textContent} · ${say("watch.title")}`;
    course.textContent = about.filter(Boolean).join(" · ");
    if (badge.textContent !== text) badge.textContent = text;
    badge.dataset.state = state;
    crowd.hidden = !view || !isOn;
    fill(
      crowd,
      icon("eye"),
      el("span", { "aria-hidden": true }, feed.watching),
      el("span", { class: "visually-hidden" }, say("live.watching", { count: feed.watching })),
    );
  }

  onArrows((way) => showing === "table" && feed.seek(feed.scene.seq + way));
  onLanguage(build);
  build();
}
