// The game played back, with what each move cost. Any position can be tried again, as practice.

import { el, fill } from "../common/dom.js";
import { createViewer } from "../common/viewer.js";
import { say } from "../common/words.js";
import { screenHead } from "./controls.js";
import { begin, tellRefusal } from "./openings.js";
import { withRetry } from "./server.js";

export function reviewScreen(signal, game) {
  const stage = el(
    "div",
    { class: "arena" },
    el("p", { class: "working", role: "status" }, say("review.working")),
  );

  function show([replay, { code }]) {
    if (signal.aborted) return;
    const onTry = ({ hole, moves }) =>
      begin({ type: "try-from", code, hole, moves }).catch(tellRefusal);
    // Between the holes of a round, it is the one just played that the player wants to see.
    const asked = Number(location.hash.split("/")[4]);
    const earlier = replay.holes.slice(0, asked ? asked - 1 : game.view?.finished ? 0 : -1);
    const from = earlier.flatMap(({ steps }) => steps).length;
    const viewer = createViewer(replay, { onTry, from });
    signal.addEventListener("abort", viewer.stop);
    fill(stage, viewer.element);
  }

  const asking = (type) => withRetry(() => game.ask({ type }), signal);
  Promise.all([asking("review"), asking("share")]).then(show, tellRefusal);
  return el("main", { class: "screen reviewing" }, screenHead(say("action.review")), stage);
}
