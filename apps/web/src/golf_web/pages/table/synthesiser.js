// @ts-check
// Works a tune out, sample by sample, from the numbers that the window's synthesiser uses.

/** @typedef {import("../common/art.js").Sound} Sound */

/**
 * One channel at `sound.rate`, from −1 to 1.
 * @param {import("../common/art.js").Tune} tune
 * @param {Sound} sound
 */
export function samplesOf(tune, sound) {
  const notes = tune.map(([instrument, pitch, start, loudness]) => {
    const turn = (2 * Math.PI * sound.middle_c * 2 ** (pitch / 12)) / sound.rate;
    const wave = instrument === "swish" ? swish(turn, sound) : struck(instrument, turn, sound);
    return { wave, loudness, at: Math.round(start * sound.rate) };
  });
  const mix = new Float32Array(Math.max(...notes.map(({ wave, at }) => at + wave.length)));
  for (const { wave, loudness, at } of notes)
    for (let i = 0; i < wave.length; i++) mix[at + i] += wave[i] * loudness;
  const peak = mix.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = sound.level / Math.max(1, peak / sound.most);
  return mix.map((sample) => sample * gain);
}

/**
 * As in wood and metal, the high overtones die first.
 * @param {string} instrument
 * @param {number} turn radians a sample
 * @param {Sound} sound
 */
function struck(instrument, turn, { struck, rate, dies_by: diesBy, attack }) {
  const { seconds, overtones } = struck[instrument];
  const wave = new Float32Array(Math.round(seconds * rate) + 1);
  for (const [multiple, strength] of overtones) {
    if (turn * multiple >= Math.PI) continue;
    const count = Math.round((seconds / multiple) * rate);
    ring(wave.subarray(0, count + 1), turn * multiple, diesBy / count, (i) => (i ? 0 : strength));
  }
  const rise = Math.round(attack * rate);
  for (let i = 0; i < rise; i++) wave[i] *= i / rise;
  return wave;
}

/**
 * Card sliding over card: noise through a filter that rings a little at the pitch.
 * @param {number} turn
 * @param {Sound} sound
 */
function swish(turn, { swish: { seconds, damping, swell }, rate }) {
  const wave = new Float32Array(Math.round(seconds * rate));
  const level = (/** @type {number} */ i) => Math.sin(Math.PI * (i / wave.length) ** swell) ** 2;
  ring(wave, turn, damping, (i) => (Math.random() - 0.5) * level(i));
  return wave;
}

/**
 * Adds to `wave` the height of a point that circles and dies away, and is pushed at each sample.
 * @param {Float32Array} wave
 * @param {number} turn
 * @param {number} damping
 * @param {(sample: number) => number} push
 */
function ring(wave, turn, damping, push) {
  const cos = Math.exp(-damping) * Math.cos(turn);
  const sin = Math.exp(-damping) * Math.sin(turn);
  for (let i = 0, x = 0, y = 0; i < wave.length; i++) {
    const next = x * cos - y * sin + push(i);
    y = x * sin + y * cos;
    x = next;
    wave[i] += y;
  }
}
