// @ts-check
// The prompts of a newcomer's first hole. Which one is due is decided in `golf_play.table`.

import { say } from "../common/words.js";
import { setStandingNotice } from "./notices.js";
import { setSetting, setting } from "./settings.js";
import { hasResults } from "./shelf.js";

/**
 * Gives `show(lesson)`, which returns the lesson that is on show, for the table to point at.
 * @param {AbortSignal} signal
 */
export function createLessons(signal) {
  const hasPlayed = hasResults();
  const finish = () => setSetting("taught", true);
  signal.addEventListener("abort", () => setStandingNotice("prompt", null));

  /** @param {string | undefined} lesson */
  return function show(lesson) {
    const isNewcomer = !hasPlayed && !setting("taught");
    const due = isNewcomer && lesson !== "learnt" && lesson;
    const skip = { label: say("lesson.skip"), onclick: finish };
    setStandingNotice("prompt", due && say(`lesson.${due}`), skip);
    if (isNewcomer && lesson === "learnt") finish();
    return due || "";
  };
}
