// @ts-check
// A share link's way to the caddie: the game's own socket, held only while a question is out.

import { language, say } from "../common/words.js";
import { today } from "../screens/dates.js";
import { SocketLine } from "../transport/socket-line.js";

/**
 * @param {string} code
 * @returns {import("../review/replay.js").Source}
 */
export function sourceFor(code) {
  return {
    caddie: (hole) => askOnce({ type: "caddie-view", code, hole }),
    line: (hole, whose) => askOnce({ type: "review-line", code, hole, whose }),
  };
}

/** @param {import("../transport/line.js").Ask} question */
async function askOnce(question) {
  const line = new SocketLine("../ws/play");
  try {
    await new Promise((resolve) =>
      ["online", "offline"].forEach((type) => line.addEventListener(type, resolve)),
    );
    return await line.ask(question, new Uint8Array(), { today: today() });
  } catch (refusal) {
    const { reason } = /** @type {{reason?: Record<string, string>}} */ (refusal);
    throw new Error(reason?.[language()] ?? say("study.out-of-reach"), { cause: refusal });
  } finally {
    line.close();
  }
}
