// The games that this browser keeps: each one's log, and the wishes not yet answered.

import { namesOf, read, remove, setAside, write } from "./storage.js";

const KEPT = 100;

export function savedGame(id) {
  const saved = read(`game.${id}`, isSound);
  return saved && { ...saved, id };
}

/** `stamp` changes with every write, which is how a tab knows that another has played. */
export function saveGame(saved) {
  Object.assign(saved, { touched: Date.now(), stamp: Math.random() });
  const { id, ...entry } = saved;
  write(`game.${id}`, entry, () => dropFinished(id));
}

export function setGameAside(id) {
  setAside(`game.${id}`);
}

/** The latest first. */
export function savedGames() {
  return namesOf("game")
    .map(savedGame)
    .filter(Boolean)
    .sort((one, other) => other.touched - one.touched);
}

/** Each mode's latest game, if it was left unfinished. A friend's displaces none of one's own. */
export function unfinishedGames() {
  const games = savedGames().filter(({ brief }) => !brief.practice);
  const placeOf = ({ brief, rival }) => `${brief.mode} ${Boolean(rival)}`;
  const isLatest = (game) => game === games.find((other) => placeOf(other) === placeOf(game));
  return games.filter((game) => isLatest(game) && !game.brief.finished);
}

/** Results are kept apart, so the records lose nothing when an old log goes. */
export function tidyShelf() {
  const wanted = new Set(unfinishedGames().map(({ id }) => id));
  for (const { id } of savedGames().slice(KEPT)) if (!wanted.has(id)) remove(`game.${id}`);
}

/** What the start screen needs to know of a game, without asking the server. */
export function briefOf(view) {
  const { mode, rule, daily, round, deal, hole, hole_count, cards_left, finished, practice } = view;
  return { mode, rule, daily, round, deal, hole, hole_count, cards_left, finished, practice };
}

function dropFinished(except) {
  for (const { id, brief } of savedGames())
    if (brief.finished && id !== except) remove(`game.${id}`);
}

function isSound({ events, pending, brief }) {
  const isLog = (list) =>
    Array.isArray(list) && list.every((item) => typeof item?.type === "string");
  const isNamed = ["round", "single", "daily"].includes(brief?.mode);
  return isLog(events) && events.length > 0 && isLog(pending) && isNamed;
}
