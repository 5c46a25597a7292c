// @ts-check
// The review's keys, which are the window's too.

import { keyName } from "../common/key-names.js";
import { step } from "./transport.js";

/** @type {Record<string, string>} */
const TWINS = { Period: "KeyN", Comma: "KeyV", Backspace: "KeyR", Slash: "KeyT" };

/**
 * What a key does to the study, or nothing if the browser may have it.
 * @param {KeyboardEvent} event
 * @param {import("./study.js").Study} study
 * @param {() => void} tryFromHere
 * @param {{toggleFan: () => void, isFanned: () => boolean}} aids
 * @returns {(() => void) | undefined}
 */
export function keyAction(event, study, tryFromHere, aids) {
  const name = TWINS[keyName(event)] ?? keyName(event);
  const target = /** @type {Element} */ (event.target);
  const modified = event.altKey || event.ctrlKey || event.metaKey;
  if (modified || target.closest("select") || document.querySelector("dialog[open]")) return;
  if (/Space|Enter/.test(name) && target.closest("button, a")) return;
  if (event.repeat && !name.startsWith("Arrow")) return;
  if (name === "KeyW" || (name === "Escape" && aids.isFanned())) return aids.toggleFan;
  if (name === "Escape" && study.onDetour) return () => study.endDetour();
  const { retry } = study;
  if (retry) {
    if (name === "KeyN") return () => study.goOnWithRetry();
    const move = /^Digit[1-7]$/.test(name) ? name.at(-1) : /Space|ArrowDown/.test(name) && "d";
    return move ? () => retry.choose(move) : undefined;
  }
  /** @type {Record<string, () => void>} */
  const actions = {
    Space: () => study.togglePlay(),
    ArrowLeft: () => step(study, -1),
    ArrowRight: () => step(study, 1),
    Home: () => study.seek(0),
    End: () => study.seek(Infinity),
    PageUp: () => study.openHole(study.hole - 1),
    PageDown: () => study.openHole(study.hole + 1),
    KeyN: () => (study.line ? study.endDetour() : study.seekStop()),
    KeyR: () => study.beginRetry(),
    KeyT: tryFromHere,
    KeyV: () => (study.lens = study.lens === "caddie" ? "hindsight" : "caddie"),
  };
  return actions[name];
}
