// @ts-check
// How far the engine has come, while a press waits for it; or why it cannot come.

import { showNotice } from "../blocks/notices.js";
import { button, el, fill } from "../common/dom.js";
import { onLanguage, say } from "../common/words.js";
import { server } from "./server.js";

// On a later visit it is ready in a moment, which is not worth a word.
const GRACE = 300;

/** @param {import("./engine-line.js").EngineLine} engine */
export function tellOfEngine(engine) {
  const [text, figures] = [el("b"), el("small", { "aria-hidden": true })];
  const bar = el("progress");
  const element = el("div", { class: "toast engine" });
  let shown = "";

  function show() {
    const { stage, failure, received = 0, total } = engine.status;
    element.classList.toggle("failed", Boolean(failure));
    if (shown !== stage) fill(element, failure ? complaint(failure) : [text, bar, figures]);
    shown = stage;

    const wording = say("engine.press-kept");
    if (text.textContent !== wording) bar.setAttribute("aria-label", (text.textContent = wording));
    // Starting takes as long as it takes, so the bar does not pretend to know.
    if (total && received < total) bar.value = received / total;
    else bar.removeAttribute("value");
    const [done, all] = [received, total ?? 0].map((bytes) => (bytes / 1e6).toFixed(1));
    const step =
      received === total ? say("engine.starting") : say("engine.received", { done, all });
    figures.textContent = total ? step : "\u00a0";
    showNotice(element, stage === "failed" || (stage === "loading" && server.held > 0));
  }

  /** @param {import("../engine/offer.js").Failure} failure */
  function complaint({ cause, detail }) {
    // After an update, this page's files may be gone from the host. A reload finds the new ones.
    const retry = () => (detail?.includes("404") ? location.reload() : engine.start());
    return [
      el("b", {}, say(`engine.failed.${cause}`)),
      ["download", "crashed"].includes(cause) &&
        button(say("engine.try-again"), { onclick: retry }),
    ];
  }

  engine.addEventListener("status", show);
  server.addEventListener("held", () => setTimeout(show, server.held && GRACE));
  onLanguage(() => [(shown = ""), show()]);
  show();
}
