// @ts-check
// The prompts of a newcomer's first hole. Which one is due is decided in `golf_play.table`, and
// looked up here by the table on show, so that a prompt never lags behind the cards.

import { setStandingNotice } from "../blocks/notices.js";
import { carried } from "../common/dom.js";
import { say } from "../common/words.js";
import { lastStartPage } from "../play/player.js";
import { setSetting, setting } from "../store/settings.js";

const [CARDS_DEALT, STOCK_DEALT] = [35, 16];

/**
 * Gives `show(view)`, which returns the lesson that is on show, for the table to point at.
 * @param {AbortSignal} signal
 */
export function createLessons(signal) {
  const hasPlayed = !lastStartPage().newcomer;
  const lessons = carried("lessons");
  const finish = () => setSetting("taught", true);
  signal.addEventListener("abort", () => setStandingNotice("prompt", null));

  /** @param {import("../transport/types.js").View | null | undefined} view none while no prompt is wanted */
  return function show(view) {
    const lesson = view && lessonAt(lessons, view);
    const isNewcomer = !hasPlayed && !setting("taught");
    const due = isNewcomer && lesson !== "learnt" && lesson;
    const skip = { label: say("lesson.skip"), onclick: finish };
    setStandingNotice("prompt", due && say(`lesson.${due}`), skip);
    if (isNewcomer && lesson === "learnt") finish();
    return due || "";
  };
}

/**
 * @param {string[][][][]} lessons as `lesson_table` gives them
 * @param {import("../transport/types.js").View} view
 */
function lessonAt(lessons, { hole_finished, cards_left, stock_left, playable, run }) {
  if (hole_finished) return "learnt";
  const byDraws = lessons[Math.min(CARDS_DEALT - cards_left, lessons.length - 1)];
  const byTable = byDraws[Math.min(STOCK_DEALT - stock_left, byDraws.length - 1)];
  return byTable[Number(playable.length === 0)][Number(run > 0)];
}
