// @ts-check
// A server's share link has a page of its own, which keeps no records. It leaves the friend's
// result for the game to take, so that it is on the leaderboard even if nobody presses Play.

/** @param {string} signed the code, with its sender's nickname */
export function leaveForTheGame(signed) {
  try {
    localStorage.setItem(`golf.opened.${signed}`, JSON.stringify({ v: 1, touched: Date.now() }));
  } catch {
    // With storage blocked or full, the game could not keep it either.
  }
}
