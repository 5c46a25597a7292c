// @ts-check
// The twin of the core's permanent recipes, with which a page deals before its engine has come.
// Where it cannot tell the cards it gives null, and the engine is asked.

import { carried } from "../common/dom.js";
import { crc32, sha256Head } from "./hashes.js";

/**
 * @typedef {import("../transport/types.js").Course} Course
 * @typedef {Course["rule"]} Rule
 * @typedef {object} RuleFigures
 * @property {number} par
 * @property {Record<string, string>} goes_on
 * @property {Record<number, import("../transport/types.js").HoleView>} holes by strokes
 * @property {Record<string, number[]>} graded some clearable deals of each difficulty
 * @typedef {object} Figures what `documents/recipes.py` has worked out
 * @property {Record<Rule, RuleFigures>} rules
 * @property {number[]} sparks by the length of the run
 * @property {Record<string, string>} tries for each month, each day's try as a digit in base 36
 * @property {Record<string, Record<string, string>>} reasons for a refusal, in each language
 */

/** @type {Figures} */
export const FIGURES = carried("recipes");
export const MAX_DEAL = 2 ** 31 - 1;
export const RANKS = [..."A23456789TJQK"];
export const ROUND_HOLES = 9;

const DECK = RANKS.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CODED_RULES = /** @type {const} */ (["king-stop", "standard", "wrap"]);
// Days are numbered as in Python, from the year 1.
const EPOCH_DAY = 719163;

/** @param {Rule} rule */
export function parOf(rule) {
  return FIGURES.rules[rule].par;
}

/**
 * @param {number} deal
 * @param {Rule} rule
 * @returns {Course | null}
 */
export function dealCourse(deal, rule) {
  return isInRange(deal) ? { mode: "single", rule, deal, board: boardOf(deal) } : null;
}

/**
 * @param {number} round
 * @param {Rule} rule
 * @returns {Course | null}
 */
export function roundCourse(round, rule) {
  return isInRange(round) ? { mode: "round", rule, round, ...holeOfRound(round, 1) } : null;
}

/**
 * @param {number} round
 * @param {number} hole from 1
 */
export function holeOfRound(round, hole) {
  const deal = numberOf(`golf-round:${round}:${hole}`);
  return { deal, board: boardOf(deal) };
}

/**
 * @param {string} day
 * @returns {Course | null}
 */
export function dailyCourse(day) {
  const [, month, date] = /^(\d{4}-\d\d)-(\d\d)$/.exec(day) ?? [];
  const digit = FIGURES.tries[month]?.[Number(date) - 1];
  if (!digit) return null;
  const deal = numberOf(`golf-daily:${day}:${parseInt(digit, 36)}`);
  return { mode: "daily", rule: "standard", daily: day, deal, board: boardOf(deal) };
}

/**
 * The course of the first share code in a link, if it is spelt as the game writes it.
 * @param {string} link
 * @returns {Course | null}
 */
export function courseInCode(link) {
  const letters = /GOLF1-([-\w]*)/.exec(link)?.[1].replaceAll("-", "") ?? "";
  const fives = [...letters].map((letter) => ALPHABET.indexOf(letter).toString(2).padStart(5, "0"));
  const checksum = 8 * crc32(`GOLF1-${letters.slice(0, -7)}`);
  if (parseInt(fives.slice(-7).join(""), 2) !== checksum) return null;

  // The first bit tells of the sender's game, and not of the course.
  const bits = [...fives.slice(0, -7).join("")].slice(1);
  const take = (/** @type {number} */ width) => parseInt(bits.splice(0, width).join(""), 2);
  const [rule, kind] = [CODED_RULES[take(2)], take(2)];
  if (!rule) return null;
  if (kind === 0) return dealCourse(take(31), rule);
  if (kind === 2) return roundCourse(take(31), rule);
  if (kind === 1) {
    const day = new Date((take(22) - EPOCH_DAY) * 86_400_000).toJSON()?.slice(0, 10);
    const daily = dailyCourse(day);
    return daily?.deal === numberOf(`golf-daily:${day}:${take(7)}`) ? daily : null;
  }
  const cards = DECK.map(() => DECK[take(6)]);
  if (!DECK.every((card) => cards.includes(card))) return null;
  const columns = COLUMNS.map((column) => cards.slice(5 * column, 5 * column + 5));
  return { mode: "single", rule, board: { columns, waste: cards[35], stock: cards.slice(36) } };
}

/** @param {number} deal */
function boardOf(deal) {
  const deck = [...DECK];
  for (let [left, seed] = [deck.length, deal]; left > 1; left--) {
    seed = (Math.imul(214013, seed) + 2531011) >>> 0;
    const other = ((seed >>> 16) & 0x7fff) % left;
    [deck[left - 1], deck[other]] = [deck[other], deck[left - 1]];
  }
  const faceUp = deck.reverse().slice(0, 35);
  const columns = COLUMNS.map((column) => faceUp.filter((_, place) => place % 7 === column));
  return { columns, waste: deck[35], stock: deck.slice(36) };
}

/** @param {string} text */
function numberOf(text) {
  return (sha256Head(text) % MAX_DEAL) + 1;
}

/** @param {number} number */
function isInRange(number) {
  return Number.isInteger(number) && number >= 1 && number <= MAX_DEAL;
}
