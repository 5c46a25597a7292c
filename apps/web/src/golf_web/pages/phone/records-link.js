// @ts-check
// A link that carries a records file from one browser to another. It is all after the `#`, so the
// host never sees it.

export const RECORDS_HASH = "#records=";
// Apps hand a link on through the system, which drops a very long one.
const MOST_LETTERS = 60_000;
const MOST_BYTES = 4_000_000;

/**
 * Null if the records are too many for a link, or the browser too old to pack them.
 * @param {string} site
 * @param {string} records
 */
export async function linkWith(site, records) {
  const file = new Blob([records]);
  if (!("CompressionStream" in globalThis) || file.size > MOST_BYTES) return null;
  const packing = file.stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(packing).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const letters = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return letters.length > MOST_LETTERS ? null : site + RECORDS_HASH + letters;
}

/**
 * Rejects if the link was cut short, or is not one that `linkWith` could have made.
 * @param {string} hash
 */
export async function recordsIn(hash) {
  const letters = hash.slice(RECORDS_HASH.length, RECORDS_HASH.length + MOST_LETTERS);
  const packed = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const file = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]);
  const unpacking = file.stream().pipeThrough(new DecompressionStream("gzip"));
  const records = new Uint8Array(await new Response(unpacking).arrayBuffer());
  if (records.length > MOST_BYTES) throw new RangeError("too long for a link");
  return records;
}
