// @ts-check
// Export and Import: one file, which the desktop game reads and writes too.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { today } from "./dates.js";
import { chooseFile, download } from "./files.js";
import { notify } from "./notices.js";
import { tellRefusal } from "./openings.js";
import { askShelf } from "./shelf-questions.js";

/**
 * Merges a records file into this browser's, and says what came of it.
 * @param {Uint8Array} content
 */
export async function importRecords(content) {
  const { text } = await askShelf({ type: "import-records" }, { content });
  notify(text);
}

/**
 * @param {() => void} onImported
 * @param {AbortSignal} signal
 */
export function transfer(onImported, signal) {
  const take = () => chooseFile((content) => importRecords(content).then(onImported, tellRefusal));
  const give = () =>
    askShelf({ type: "export-records" }, { signal }).then(
      (file) => download(`golf-records-${today()}.json`, file),
      tellRefusal,
    );
  return el(
    "section",
    { class: "panel box transfer" },
    el("p", { class: "muted" }, say("web.records.about")),
    el(
      "div",
      { class: "pair" },
      button(say("transfer.export"), { icon: "save", onclick: give }),
      button(say("transfer.import"), { icon: "open", onclick: take }),
    ),
  );
}
