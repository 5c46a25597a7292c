// @ts-check
// Plays the game's sounds. Each is synthesised when first heard.

import { art } from "../common/art.js";
import { setting } from "./settings.js";
import { samplesOf } from "./synthesiser.js";

/** @typedef {import("../common/art.js").Tune} Tune */

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<Tune, AudioBuffer>} */
const made = new Map();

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
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
}

/**
 * @param {Tune} tune
 * @param {number} delay in seconds
 */
function sound(tune, delay = 0) {
  if (!audio || !setting("sound") || setting("volume") === 0) return;
  const source = new AudioBufferSourceNode(audio, { buffer: made.get(tune) ?? make(tune) });
  const gain = setting("volume") ** art().sound.volume_power;
  source.connect(new GainNode(audio, { gain })).connect(audio.destination);
  source.start(audio.currentTime + delay);
}

/** @param {Tune} tune */
function make(tune) {
  const samples = samplesOf(tune, art().sound);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: art().sound.rate });
  buffer.copyToChannel(samples, 0);
  made.set(tune, buffer);
  return buffer;
}
