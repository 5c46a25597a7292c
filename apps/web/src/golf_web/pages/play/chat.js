// @ts-check
// Cuts a chat down to its codes and their senders, so that nothing else of it leaves the page.

import { CodeCutter } from "./chat-codes.js";
import { encodingOf, isZip, unzipped } from "./chat-file.js";

/**
 * From golf_web/documents/chat_reading.py.
 * @typedef {import("./chat-codes.js").CodeForms & ChatForms} Reading
 * @typedef {object} ChatForms
 * @property {string} start
 * @property {string} messageStart
 * @property {string} tableHead
 * @property {number} tableHeadReach
 * @property {string} tableRow
 * @property {number} maxCodes
 * @property {number} maxBytes
 * @property {number} maxTextFiles
 * @property {number} stretch
 * @property {number} overlap
 * @property {Record<"tooLarge" | "tooMany" | "badZip", Record<string, string>>} refusals
 */

const OWN_FILE = /"format"\s*:\s*"golf-(replay|records)"/;
const SLICE_TIME = 10;

/**
 * What may be sent of pasted text or a chosen file. The core reads the same codes, names and damage
 * in it as in the whole chat. A replay or a records file comes back whole.
 * Rejects with an error whose message is for the player.
 * @param {string | import("./chat-file.js").Bytes} content
 * @param {Reading} [reading]
 * @returns {Promise<import("./chat-file.js").Bytes>}
 */
export async function cutChat(content, reading = carriedReading()) {
  const breathe = breather();
  const text = await textOf(content, reading, breathe);
  const messages = await messagesIn(text, reading, breathe);
  const isOwnFile = messages.length === 0 && OWN_FILE.test(text);
  if (isOwnFile && typeof content !== "string") return content;
  return new TextEncoder().encode(isOwnFile ? text : await cut(text, messages, reading, breathe));
}

/**
 * Rows of KakaoTalk's CSV with no real date. A damaged code keeps the number of its line.
 * @param {string} text
 * @param {Found[]} messages
 * @param {Reading} reading
 * @param {() => Promise<void>} breathe
 */
async function cut(text, messages, reading, breathe) {
  const starts = await search(
    new RegExp(reading.start, "g"),
    text,
    reading,
    breathe,
    reading.maxCodes,
  );
  if (starts.length > reading.maxCodes) throw refusal(reading, "tooMany");
  const cutter = new CodeCutter(reading);
  const lineAt = lineCounter(text);
  let [kept, rows, lastLine, message] = ["", 0, 0, -1];
  for (const [i, start] of starts.entries()) {
    await breathe();
    const { code, damaged } = cutter.cut(text, start, starts[i + 1]?.index ?? text.length);
    if (!code) continue;
    while (messages[message + 1]?.index <= start.index) message += 1;
    const line = lineAt(start.index);
    const row = damaged ? line : rows + Number(line > lastLine);
    if (row > rows) {
      const sender = (messages[message]?.group || " ").replace(/""?/g, '""');
      kept += `${"\n".repeat(row - Math.max(rows, 1))}1/1 0:00,"${sender}",`;
    }
    kept += `${code} `;
    [rows, lastLine] = [row, line];
  }
  return kept;
}

/**
 * @param {string | import("./chat-file.js").Bytes} content
 * @param {Reading} reading
 * @param {() => Promise<void>} breathe
 */
async function textOf(content, reading, breathe) {
  const checkSize = (/** @type {{ length: number }[]} */ parts) => {
    const size = parts.reduce((sum, part) => sum + part.length, 0);
    if (size > reading.maxBytes) throw refusal(reading, "tooLarge");
  };
  checkSize([content]);
  if (typeof content === "string") return tidied(content);
  const broken = () => Promise.reject(refusal(reading, "badZip"));
  const files = isZip(content) ? await unzipped(content, reading).catch(broken) : [content];
  checkSize(files);
  const parts = [];
  for (const file of files) {
    const decoder = new TextDecoder(encodingOf(file));
    let waiting = "";
    for (let from = 0; from < file.length; from += reading.stretch) {
      await breathe();
      const part =
        waiting + decoder.decode(file.subarray(from, from + reading.stretch), { stream: true });
      // The rest of a line's end may be in the next stretch.
      waiting = /\r{0,2}$/.exec(part.slice(-2))?.[0] ?? "";
      parts.push(tidied(part.slice(0, part.length - waiting.length)));
    }
    parts.push(tidied(waiting), "\n");
  }
  return parts.slice(0, -1).join("");
}

/** @param {string} text */
function tidied(text) {
  return text.replaceAll("\ufeff", "").replace(/\r\r?\n|\r/g, "\n");
}

/** @typedef {{ index: number, end: number, group: string }} Found */

/**
 * Where each message starts, with its sender.
 * @param {string} text
 * @param {Reading} reading
 * @param {() => Promise<void>} breathe
 */
async function messagesIn(text, reading, breathe) {
  const head = new RegExp(reading.tableHead, "im").exec(text.slice(0, reading.tableHeadReach));
  if (!head) return search(new RegExp(reading.messageStart, "gm"), text, reading, breathe);
  const separator = [..."\t;"].find((sign) => head[0].includes(sign)) ?? ",";
  const before = head[0].split(/[,;\t]/).findIndex((heading) => /^[ "]*user[ "]*$/i.test(heading));
  const form = reading.tableRow.replaceAll("SEP", separator).replace("BEFORE", String(before));
  const row = new RegExp(form, "y");
  const rows = [];
  for (row.lastIndex = head.index + head[0].length; row.lastIndex < text.length;) {
    if (rows.length % 1000 === 0) await breathe();
    rows.push(nextMatch(row, text));
  }
  return rows.filter((found) => found !== null);
}

/**
 * @param {RegExp} pattern
 * @param {string} text
 * @returns {Found | null}
 */
function nextMatch(pattern, text) {
  const match = pattern.exec(text);
  return match && { index: match.index, end: pattern.lastIndex, group: match.slice(1).join("") };
}

/**
 * The matches, found a stretch at a time. It stops soon after `most`.
 * @param {RegExp} pattern
 * @param {string} text
 * @param {Reading} reading
 * @param {() => Promise<void>} breathe
 */
async function search(pattern, text, { stretch, overlap }, breathe, most = Infinity) {
  /** @type {Found[]} */
  const found = [];
  for (let from = 0; from < text.length && found.length <= most; from += stretch) {
    await breathe();
    const head = text.slice(0, from + stretch + overlap);
    pattern.lastIndex = Math.max(from, found.at(-1)?.end ?? 0);
    for (let match; (match = nextMatch(pattern, head)) && match.index < from + stretch;) {
      found.push(match);
    }
  }
  return found;
}

/**
 * Gives the line of each place, asked for in order.
 * @param {string} text
 */
function lineCounter(text) {
  let [line, end] = [1, text.indexOf("\n")];
  return (/** @type {number} */ place) => {
    for (; end >= 0 && end < place; end = text.indexOf("\n", end + 1)) line += 1;
    return line;
  };
}

/** Awaited often, it lets the screen draw whenever a slice of time has gone. */
function breather() {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_TIME) return;
    await new Promise((resume) => setTimeout(resume));
    since = performance.now();
  };
}

/**
 * @param {Reading} reading
 * @param {keyof Reading["refusals"]} name
 */
function refusal(reading, name) {
  return new Error(reading.refusals[name][globalThis.document?.documentElement.lang ?? "en"]);
}

/** @returns {Reading} */
function carriedReading() {
  return JSON.parse(document.getElementById("chat-reading")?.textContent ?? "");
}
