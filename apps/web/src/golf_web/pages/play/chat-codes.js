// @ts-check
// Where a share code ends in a chat, so that not a word after it is taken along.
// The patterns are those of golf_core.formats, whose reader has the last word on what is kept.

/**
 * @typedef {object} CodeForms
 * @property {string} piece
 * @property {string} likeACode
 * @property {string} signature
 * @property {string} prefix
 * @property {string} alphabet
 * @property {number} maxLetters
 * @property {number} reach
 */

const CHECKSUM_LETTERS = 7;
const CRC_TABLE = Array.from({ length: 256 }, (_, byte) => {
  for (let bit = 0; bit < 8; bit += 1) byte = (byte >>> 1) ^ (byte & 1 ? 0xedb88320 : 0);
  return byte;
});

export class CodeCutter {
  #forms;
  #piece;
  #likeACode;
  #signature;

  /** @param {CodeForms} forms */
  constructor(forms) {
    this.#forms = forms;
    this.#piece = new RegExp(forms.piece, "y");
    this.#likeACode = new RegExp(`^(?:${forms.likeACode})`);
    this.#signature = new RegExp(`^(?:${forms.signature})`);
  }

  /**
   * The code and its nickname, a stand-in for a damaged one, or "" if it is only talk of golf.
   * @param {string} text
   * @param {{ index: number, end: number, group: string }} start its prefix, with the version
   * @param {number} limit where the next one starts
   */
  cut(text, start, limit) {
    const { prefix, maxLetters } = this.#forms;
    const stretch = text.slice(start.index, limit);
    const head = `GOLF${plain(start.group)}-`;
    let letters = "";
    let first = "";
    this.#piece.lastIndex = start.end - start.index;
    for (let piece; letters.length < maxLetters && (piece = this.#piece.exec(stretch));) {
      letters += plain(piece[1]);
      first ||= letters;
      if (head === prefix && this.#isSound(letters)) {
        const signature = this.#signatureAt(text, start.index + this.#piece.lastIndex);
        return { code: head + letters + signature, damaged: false };
      }
    }
    if (!first || text.endsWith("by=", start.index) || !this.#likeACode.test(stretch))
      return { code: "", damaged: false };
    // Its end is unknown, so only what makes it wrong is kept.
    return {
      code: head + (first.includes("U") ? "U".padStart(first.indexOf("U") + 1, "0") : "0"),
      damaged: true,
    };
  }

  /** @param {string} letters */
  #isSound(letters) {
    const { prefix, alphabet } = this.#forms;
    const body = letters.slice(0, -CHECKSUM_LETTERS);
    const digits = [...letters.slice(-CHECKSUM_LETTERS)].map((letter) => alphabet.indexOf(letter));
    const checksum = digits.reduce((sum, digit) => sum * 32 + digit, 0);
    return body !== "" && !letters.includes("U") && checksum === crc32(prefix + body) * 8;
  }

  /**
   * @param {string} text
   * @param {number} place
   */
  #signatureAt(text, place) {
    let tail = text.slice(place, place + this.#forms.reach);
    while (/^%(25){0,2}3F/i.test(tail)) tail = unescaped(tail, /(%[0-9A-F]{2})+/gi);
    const joined = tail.replaceAll("=\n", "");
    if (joined.startsWith("?by=3D")) tail = unescaped(joined, /(=[0-9A-F]{2})+/gi);
    const name = this.#signature.exec(tail)?.[1];
    return name ? `?by=${name}` : "";
  }
}

/** @param {string} letters */
function plain(letters) {
  const upper = decodeURIComponent(letters).normalize("NFKC").toUpperCase();
  return upper.replaceAll("O", "0").replace(/[IL]/g, "1");
}

/**
 * @param {string} text
 * @param {RegExp} escapes a run of bytes, each a sign and two hex digits
 */
function unescaped(text, escapes) {
  return text.replace(escapes, (run) => {
    const pairs = run.split(run[0]).slice(1);
    return new TextDecoder().decode(Uint8Array.from(pairs, (pair) => parseInt(pair, 16)));
  });
}

/** @param {string} ascii */
function crc32(ascii) {
  let crc = -1;
  for (let i = 0; i < ascii.length; i += 1) {
    crc = CRC_TABLE[(crc ^ ascii.charCodeAt(i)) & 0xff] ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}
