// @ts-check
// A friend's link, `#g/…`. Its invitation is there at once and deals at once. What the friend scored
// follows when `Player` has read the link.

import { courseName, say } from "../common/words.js";
import { rememberLink } from "../play/player.js";
import { courseInCode } from "../play/recipes.js";
import { noteAddress } from "./navigation.js";
import { perform } from "./perform.js";
import { showSheet } from "./sheets.js";

/** @import { Action, Sheet } from "../transport/types.js" */

/** @param {string} link what follows `#g/` */
export function invite(link) {
  rememberLink(link);
  const canDeal = courseInCode(link) !== null;
  const onto = showSheet(invitation(link));
  onto.standsIn = true;
  // What lies beneath is the start screen.
  onto.addEventListener("close", () => location.hash === `#g/${link}` && noteAddress(""));
  perform({ type: "read" }, { content: link, onto, refused: explain, quiet: canDeal });
}

/**
 * @param {string} link
 * @returns {Sheet}
 */
function invitation(link) {
  const course = courseInCode(link);
  const [code, signature] = link.split("?");
  const name = new URLSearchParams(signature).get("by");
  const same = say(course?.round ? "action.play-same-round" : "action.play-same");
  /** @type {Action[]} */
  const actions = [
    { label: same, does: { type: "same-as", code: link }, icon: "flag", style: "primary" },
    { label: say("action.watch-replay"), does: { type: "watch", code }, icon: "eye" },
  ];
  return {
    type: "sheet",
    name: "offer",
    title: course ? courseName({ ...course, hole_count: 1 }) : say("invitation.title"),
    blocks: [
      { type: "headline", text: name || say("invitation.title"), about: say("watch.challenge") },
    ],
    actions,
  };
}

/** @param {Error} refusal */
function explain({ message }) {
  showSheet({
    type: "sheet",
    name: "bad-link",
    title: say("watch.bad-code.title"),
    blocks: [
      { type: "note", text: message },
      { type: "note", text: say("watch.bad-code.text"), tone: "muted" },
    ],
    actions: [{ label: say("action.home"), does: { type: "go", to: "back" }, style: "primary" }],
  });
}
