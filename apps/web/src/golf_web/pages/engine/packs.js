// @ts-check
// Many files as one, as `golf_web.site.packs` writes them: a line of JSON, then the contents.

/**
 * @param {Uint8Array} pack
 * @returns {[string, Uint8Array][]} each file's path and content
 */
export function unpacked(pack) {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const listing = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return listing.map(([path, size]) => [path, pack.subarray(at, (at += size))]);
}
