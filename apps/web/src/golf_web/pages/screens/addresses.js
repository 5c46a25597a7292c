// @ts-check
// What follows the # names a screen, and then the command of each sheet that lies over it:
// `#/game/ID/@show-result/@show-leaderboard=…`.

/** @import { Command } from "../transport/types.js" */

const SHEET = "/@";

/**
 * Anybody can send a link, so only a command that just shows something is taken from one.
 * @param {string} hash
 * @returns {{screen: string, sheets: Command[]}}
 */
export function readAddress(hash) {
  const [screen, ...parts] = hash.replace(/^#/, "").split(SHEET);
  return { screen, sheets: parts.filter((part) => part.startsWith("show-")).flatMap(commandIn) };
}

/**
 * @param {string} screen
 * @param {Command[]} sheets
 */
export function addressOf(screen, sheets) {
  const parts = sheets.map(({ type, ...fields }) =>
    Object.keys(fields).length > 0 ? `${type}=${encodeURIComponent(JSON.stringify(fields))}` : type,
  );
  return [screen, ...parts].join(SHEET);
}

/**
 * @param {string} part
 * @returns {Command[]} none if it was cut short
 */
function commandIn(part) {
  const [type, fields = "{}"] = part.split("=");
  try {
    return [{ ...JSON.parse(decodeURIComponent(fields)), type }];
  } catch {
    return [];
  }
}
