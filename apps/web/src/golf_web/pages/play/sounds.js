// Every sound is made here, from oscillators and noise.

import { setting } from "./settings.js";

const MIDDLE_C = 261.63;
const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11];
// Steps up the scale: the better the hole, the longer and higher the tune.
const TUNES = {
  clear: [7, 9, 11, 14, 11, 14, 16, 18, 21],
  under: [7, 9, 11, 14],
  level: [4, 7, 9],
  over: [4, 2, 0],
};

let audio = null;

export const sounds = {
  play: (run) => note(pitch(run - 1), { length: 0.4 }),
  draw: () => swish(0),
  deal: () => [0, 1, 2, 3, 4].forEach((row) => swish(row * 0.09)),
  undo: () => note(pitch(4), { to: pitch(0), length: 0.16, level: 0.2 }),
  refusal: () => [0, 0.09].forEach((at) => note(150, { at, length: 0.08, to: 110 })),
  hint: () =>
    [14, 18].forEach((step, index) => note(pitch(step), { at: index * 0.08, level: 0.12 })),
  result({ result, to_par: toPar }) {
    const tune =
      result === "hole-in-one" ? "clear" : ["under", "level", "over"][Math.sign(toPar) + 1];
    TUNES[tune].forEach((step, index) =>
      note(pitch(step), { at: 0.3 + index * 0.11, length: 0.6, level: 0.22 }),
    );
  },
};

function pitch(step) {
  return MIDDLE_C * 2 ** (Math.floor(step / 7) + MAJOR_SCALE[step % 7] / 12);
}

function note(frequency, { to, at = 0, length = 0.3, level = 0.3 }) {
  if (!audible()) return;
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
  if (to) oscillator.frequency.setTargetAtTime(to, audio.currentTime + at, length / 3);
  sound(oscillator, oscillator, at, length, level);
}

function swish(at) {
  if (!audible()) return;
  const length = 0.11;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  buffer.copyToChannel(
    buffer.getChannelData(0).map(() => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  sound(
    noise,
    noise.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: 2400 })),
    at,
    length,
    0.35,
  );
}

/** A quick rise and a long fall, as of something struck. */
function sound(source, output, at, length, level) {
  const start = audio.currentTime + at;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(level * setting("volume"), start + 0.006);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

function audible() {
  return audio !== null && setting("sound") && setting("volume") > 0;
}

/** A browser lets sound begin only from a tap or a key, and a phone stops it again on locking. */
function wake() {
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });
