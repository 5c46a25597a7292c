// @ts-check
// The viewer as a screen of the game. Its address follows its place, so that a reload, a change of
// language and the way back from a practice game all lead to the same move.

import { dotted, screenHead } from "../blocks/controls.js";
import { el, fill } from "../common/dom.js";
import { say } from "../common/words.js";
import { courseShown, live } from "../live/live.js";
import { ask } from "../play/player.js";
import { closeOnBack, noteAddress } from "../screens/navigation.js";
import { perform } from "../screens/perform.js";
import { server } from "../transport/server.js";
import { addressOf, placeIn } from "./places.js";
import { createViewer } from "./viewer.js";

// Safari refuses more than a hundred changes of address in half a minute.
const ADDRESS_LAG = 400;

/**
 * @typedef {import("./replay.js").Place} Place
 * @typedef {import("./replay.js").Replay} Replay
 * @typedef {import("../transport/types.js").View} View
 * @typedef {object} Subject
 * @property {string} title
 * @property {string} address without the place
 * @property {Promise<Replay>} replay
 * @property {(end: View, place: Partial<Place>) => Partial<import("./viewer.js").Options>} options
 */

/**
 * @param {AbortSignal} signal
 * @param {Subject} subject
 */
export function studyScreen(signal, { title, address, replay: coming, options }) {
  const parts = location.hash.split("/").slice(address.split("/").length);
  const working = el("p", { class: "working", role: "status" }, say("review.working"));
  const [head, stage] = [screenHead(title), el("div", { class: "arena" }, working)];
  const note = (/** @type {Place} */ place) => noteAddress(`${address}/${addressOf(place)}`);
  const guardDetour = createDetourGuard(signal);
  let noting = 0;
  signal.addEventListener("abort", () => clearTimeout(noting));

  /** @param {Replay} replay */
  function show(replay) {
    if (signal.aborted) return;
    const { code, holes } = replay;
    const [end, place] = [/** @type {View} */ (holes.at(-1)?.steps.at(-1)?.view), placeIn(parts)];
    /** @param {Place} place */
    function onTry(place) {
      note(place);
      perform({ type: "try-from", code, hole: place.hole, moves: place.step });
    }
    /** @param {import("./study.js").Study} study */
    function onShow(study) {
      clearTimeout(noting);
      noting = setTimeout(() => note(study.place), ADDRESS_LAG);
      guardDetour(study.onDetour, () => [study.endDetour(), viewer.show()]);
    }
    const own = { signal, place, onTry, onShow, ...options(end, place) };
    const viewer = createViewer(replay, sourceFor(code, signal), own);
    /** @param {Event} event */
    function showProgress(event) {
      const { stage, done } = /** @type {CustomEvent} */ (event).detail;
      viewer.showProgress(say(stage === "fetching" ? "web.caddie-coming" : "caddie.working"), done);
    }
    const name = () => head.lastElementChild?.replaceChildren(dotted(title, courseShown(end)));
    server.addEventListener("progress", showProgress, { signal });
    live.addEventListener("switch", name, { signal });
    name();
    fill(stage, viewer.element);
    // A share link's page sends its "Try from here" this way.
    if (parts[3] === "try") onTry(viewer.study.place);
  }

  coming.then(show, ({ message }) => fill(working, message));
  return el("main", { class: "screen reviewing" }, head, stage);
}

/**
 * @param {string} code
 * @param {AbortSignal} signal
 * @returns {import("./replay.js").Source}
 */
function sourceFor(code, signal) {
  return {
    caddie: (hole) => ask({ type: "caddie-view", code, hole }, { signal }),
    line: (hole, whose) => ask({ type: "review-line", code, hole, whose }, { signal }),
  };
}

/**
 * The browser's Back ends a line or a retry, as it closes a sheet.
 * @param {AbortSignal} signal
 */
function createDetourGuard(signal) {
  /** @type {AbortController | undefined} */
  let detour;
  signal.addEventListener("abort", () => detour?.abort());
  return (/** @type {boolean} */ onDetour, /** @type {() => void} */ end) => {
    if (onDetour && !detour) closeOnBack(end, (detour = new AbortController()).signal);
    if (onDetour) return;
    detour?.abort();
    detour = undefined;
  };
}
