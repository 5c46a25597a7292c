// @ts-check
// Plays the game's sounds. Each is synthesised when first heard.

import { art } from "../common/art.js";
import { setting } from "../store/settings.js";
import { samplesOf } from "./synthesiser.js";

/** @typedef {import("../common/art.js").Tune} Tune */

// A running context renders silence, which keeps a phone busy. No tune lasts this long.
const REST_AFTER = 6000;

/** @type {AudioContext | undefined} */
let audio;
let resting = 0;
/** @type {Map<Tune, AudioBuffer>} */
const made = new Map();
/** @type {Set<Tune>} */
const starting = new Set();

export const sounds = {
  /** @param {number} run the card's place in its run, from 1 */
  play: (run) => sound(art().runs[run - 1]),
  draw: () => sound(art().tunes.draw),
  deal: () => sound(art().tunes.deal),
  undo: () => sound(art().tunes.undo),
  refusal: () => sound(art().tunes.refusal),
  hint: () => sound(art().tunes.hint),
  /** @param {{result: string}} hole */
  result: ({ result }) => sound(art().results[result], art().pauses.tune),
};

/** A browser lets sound begin only from a tap or a key, and a phone stops it again on locking. */
export function wakeSoundOnTouch() {
  function wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    keepAwake((audio ??= new AudioContext()));
  }
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
}

/** @param {AudioContext} context */
function keepAwake(context) {
  if (context.state !== "running") context.resume().catch(() => {});
  clearTimeout(resting);
  resting = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER);
}

/**
 * @param {Tune} tune
 * @param {number} delay in seconds
 */
function sound(tune, delay = 0) {
  if (!audio || !setting("sound") || setting("volume") === 0) return;
  // Many undos at one press make one sound.
  if (starting.has(tune)) return;
  starting.add(tune);
  queueMicrotask(() => starting.delete(tune));
  const context = audio;
  function start() {
    keepAwake(context);
    const source = new AudioBufferSourceNode(context, { buffer: made.get(tune) ?? make(tune) });
    const gain = setting("volume") ** art().sound.volume_power;
    source.connect(new GainNode(context, { gain })).connect(context.destination);
    source.start(context.currentTime + delay);
  }
  // Synthesising takes longer than a frame, so the card moves first.
  if (made.has(tune)) start();
  else requestAnimationFrame(() => setTimeout(start));
}

/** @param {Tune} tune */
function make(tune) {
  const samples = samplesOf(tune, art().sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: art().sound.rate });
  buffer.copyToChannel(samples, 0);
  made.set(tune, buffer);
  return buffer;
}
