// @ts-check
// How much of the shelf each request is sent with. A year's play is about a megabyte, and most
// requests are about one course.

/**
 * @typedef {import("./reports.js").Brief} Brief
 * @typedef {import("./reports.js").GameResult} GameResult
 * @typedef {import("./reports.js").FriendResult & {key: string}} Friend
 * @typedef {{games?: Brief[], results?: GameResult[], friends?: Friend[]}} Parts
 * @typedef {{games(): Brief[], results(): GameResult[], friends(): Friend[]}} Shelf
 */

/**
 * A result is cut down only for a request that changes none.
 * @param {import("./line.js").Ask} ask
 * @param {Shelf} shelf
 * @param {{today: string, game?: string}} now `game` is the id of the one in hand
 * @returns {Parts}
 */
export function partsFor(ask, { games, results, friends }, { today, game }) {
  const dailies = () => results().filter(({ outcome }) => outcome.daily);
  switch (ask.type) {
    case "typed-deal":
      return { games: games() };
    case "new-daily":
      return {
        games: games().filter(({ daily }) => daily === ask.day),
        results: results().filter(({ outcome }) => outcome.daily === ask.day),
      };
    case "same-as":
      return { games: games(), results: results() };
    case "start-page":
      return {
        games: games(),
        results: dailies().map(scoreOnly),
        friends: friends().filter(({ course }) => course.includes(today)),
      };
    case "share":
      return { results: results().filter(onCourseOf(game, results())) };
    case "report":
      return forReport(game, results(), friends());
    case "progress":
      return { games: games().filter(({ daily }) => daily), results: results() };
    case "note-loss":
      return { results: results().filter((r) => r.firsts?.some(({ code }) => code === ask.code)) };
    case "past-games":
      return { games: games(), results: results().map(bestOnly) };
    case "week":
      return { results: dailies().map(scoreOnly), friends: friends() };
    case "leaderboard":
    case "leaderboards":
      return { results: results().map(bestOnly), friends: friends() };
    case "rename-friend":
    case "remove-friend":
      return { friends: friends() };
    case "export-records":
    case "import-records":
      return { results: results(), friends: friends() };
    case "receive":
      return { games: games(), results: results(), friends: friends() };
    default:
      return {};
  }
}

/**
 * @param {string | undefined} game
 * @param {GameResult[]} results
 * @param {Friend[]} friends
 */
function forReport(game, results, friends) {
  const own = results.find(({ outcome }) => outcome.id === game);
  const isOnCourse = onCourseOf(game, results);
  return {
    results: results.map((result) => (isOnCourse(result) ? result : scoreOnly(result))),
    friends: friends.filter(({ course }) => course === own?.course),
  };
}

/**
 * @param {string | undefined} game
 * @param {GameResult[]} results
 * @returns {(result: GameResult) => boolean}
 */
function onCourseOf(game, results) {
  const day = results.find(({ outcome }) => outcome.id === game)?.outcome.daily;
  return ({ outcome }) => outcome.id === game || (day != null && outcome.daily === day);
}

/** @param {GameResult} result */
function scoreOnly({ outcome, touched }) {
  return { outcome, touched };
}

/** @param {GameResult} result */
function bestOnly({ firsts, ...result }) {
  return result;
}
