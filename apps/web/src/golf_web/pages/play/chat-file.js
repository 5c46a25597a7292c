// @ts-check
// A chat's export as it is saved: perhaps zipped, and in any of a few encodings.

const ZIP_FILE = 0x04034b50;
const ZIP_ENTRY = 0x02014b50;
const ZIP_END = 0x06054b50;
const DEFLATED = 8;
const SAMPLE_BYTES = 2 ** 17;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Bytes} bytes */
export function isZip(bytes) {
  return bytes.length >= 4 && viewOf(bytes).getUint32(0, true) === ZIP_FILE;
}

/**
 * The .txt and .csv files in a zip. It stops soon after `maxBytes`, and throws if the zip is broken.
 * @param {Bytes} zip
 * @param {{ maxBytes: number, maxTextFiles: number }} limits
 */
export async function unzipped(zip, { maxBytes, maxTextFiles }) {
  const members = [...membersOf(zip)].filter(({ name }) => /\.(txt|csv)$/i.test(name));
  if (members.length === 0 || members.length > maxTextFiles) throw new RangeError("no chat");
  const files = [];
  let room = maxBytes;
  for (const { packed, deflated } of members) {
    const file = deflated ? await inflated(packed, room) : packed;
    files.push(file);
    room -= file.length;
    if (room < 0) break;
  }
  return files;
}

/** @param {Bytes} bytes */
export function encodingOf(bytes) {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const as = (/** @type {string} */ encoding) => new TextDecoder(encoding).decode(sample);
  // In UTF-16, every space and digit has a zero byte on the same side.
  const head = bytes.subarray(0, 400);
  const lean = head.reduce((sum, byte, i) => (byte ? sum : sum + (i % 2 ? 1 : -1)), 0);
  if (Math.abs(lean) > head.length / 16) return lean > 0 ? "utf-16le" : "utf-16be";
  const foreign = as("utf-8").replace(/[ -~\s]+|.$/g, "");
  if (foreign.replaceAll("\ufffd", "").length >= 0.9 * foreign.length) return "utf-8";
  // Saved again by Notepad. Any Korean chat has whole words in it.
  return /[가-힣]{2}/.test(as("euc-kr")) ? "euc-kr" : "windows-1252";
}

/** @param {Bytes} zip */
function* membersOf(zip) {
  const view = viewOf(zip);
  const short = (/** @type {number} */ place) => view.getUint16(place, true);
  const long = (/** @type {number} */ place) => view.getUint32(place, true);
  let end = zip.length - 22;
  while (long(end) !== ZIP_END) end -= 1;
  for (let entry = long(end + 16); long(entry) === ZIP_ENTRY;) {
    const file = long(entry + 42);
    const data = file + 30 + short(file + 26) + short(file + 28);
    yield {
      name: new TextDecoder().decode(zip.subarray(entry + 46, entry + 46 + short(entry + 28))),
      packed: zip.subarray(data, data + long(entry + 20)),
      deflated: short(entry + 10) === DEFLATED,
    };
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
}

/**
 * @param {Bytes} packed
 * @param {number} room
 */
async function inflated(packed, room) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  const reader = stream.getReader();
  const parts = [];
  for (let size = 0; size <= room;) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {Bytes} bytes */
function viewOf(bytes) {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
