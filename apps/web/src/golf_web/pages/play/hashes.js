// @ts-check
// The two hashes in the permanent recipes. The browser's own SHA-256 cannot answer within a move,
// and a page on plain HTTP has none.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter(
  (number, index, all) => !all.slice(0, index).some((smaller) => number % smaller === 0),
);
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map(Math.sqrt).map(fraction);
const ROUNDS = PRIMES.map(Math.cbrt).map(fraction);

/**
 * The first four bytes of the SHA-256, as a number.
 * @param {string} text at most 55 ASCII letters, which make one block
 */
export function sha256Head(text) {
  const block = new DataView(new ArrayBuffer(64));
  [...`${text}\x80`].forEach((letter, place) => block.setUint8(place, letter.charCodeAt(0)));
  block.setUint32(60, text.length * 8);
  const words = Array.from({ length: 16 }, (_, place) => block.getInt32(place * 4));
  let state = START;
  ROUNDS.forEach((constant, round) => {
    if (round >= 16) {
      const [x, y] = [words[round - 15], words[round - 2]];
      const spread = (turned(x, 7, 18) ^ (x >>> 3)) + (turned(y, 17, 19) ^ (y >>> 10));
      words[round] = (words[round - 16] + words[round - 7] + spread) | 0;
    }
    const [a, b, c, d, e, f, g, h] = state;
    const first = h + turned(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + words[round];
    const second = turned(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return (START[0] + state[0]) >>> 0;
}

/** @param {string} text ASCII */
export function crc32(text) {
  let sum = ~0;
  for (const letter of text) {
    sum ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/**
 * The exclusive or of a word's rotations to the right.
 * @param {number} word
 * @param {...number} steps
 */
function turned(word, ...steps) {
  return steps.reduce((mixed, by) => mixed ^ ((word >>> by) | (word << (32 - by))), 0);
}
