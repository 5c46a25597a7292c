// @ts-check
// The tunes, sparks and pauses that the window has too. `golf_art.effects` describes them.

import { carried } from "./dom.js";

/**
 * @typedef {[instrument: string, pitch: number, start: number, loudness: number][]} Tune
 *
 * @typedef {object} Sound
 * @property {number} rate
 * @property {number} middle_c
 * @property {Record<string, {seconds: number, overtones: number[][]}>} struck
 * @property {number} dies_by
 * @property {number} attack
 * @property {{seconds: number, damping: number, swell: number}} swish
 * @property {number} level
 * @property {number} most
 * @property {number} volume_power
 *
 * @typedef {object} Art
 * @property {Sound} sound
 * @property {Record<string, Tune>} tunes
 * @property {Tune[]} runs
 * @property {Record<string, Tune>} results
 * @property {{seconds: number, scatter: number[], bursts: Record<string, number>[]}} sparks
 * @property {{tune: number, result: number, clear: number}} pauses in seconds
 */

/** @type {Art | undefined} */
let known;

/** @returns {Art} */
export function art() {
  return (known ??= carried("effects"));
}
