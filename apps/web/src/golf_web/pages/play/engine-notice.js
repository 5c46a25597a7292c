// @ts-check
// How far the engine has come, for as long as nothing can be played without it; or why it cannot.

import { button, el, fill } from "../common/dom.js";
import { onLanguage, say } from "../common/words.js";
import { onArrival } from "./navigation.js";
import { showNotice } from "./notices.js";
import { server } from "./server.js";

// On a later visit it is ready before anybody could press anything.
const GRACE = 600;

/** @param {import("./engine-line.js").EngineLine} engine */
export function tellOfEngine(engine) {
  const [text, figures] = [el("b"), el("small", { "aria-hidden": true })];
  const bar = el("progress");
  const element = el("div", { class: "toast engine" });
  let [due, pressed, shown] = [false, false, ""];

  function show() {
    const { stage, failure, received = 0, total } = engine.status;
    if (stage === "ready") pressed = false;
    element.classList.toggle("failed", Boolean(failure));
    if (shown !== stage) fill(element, failure ? complaint(failure) : [text, bar, figures]);
    shown = stage;

    const wording = say(pressed ? "engine.press-kept" : "engine.loading");
    if (text.textContent !== wording) bar.setAttribute("aria-label", (text.textContent = wording));
    // Starting takes as long as it takes, so the bar does not pretend to know.
    if (total && received < total) bar.value = received / total;
    else bar.removeAttribute("value");
    const [done, all] = [received, total ?? 0].map((bytes) => (bytes / 1e6).toFixed(1));
    const step =
      received === total ? say("engine.starting") : say("engine.received", { done, all });
    figures.textContent = total ? step : "\u00a0";
    showNotice(element, stage !== "ready" && (due || pressed || stage === "failed"));
  }

  /** @param {import("../engine/offer.js").Failure} failure */
  function complaint({ cause, detail }) {
    // After an update, this page's files may be gone from the host. A reload finds the new ones.
    const retry = () => (detail?.includes("404") ? location.reload() : engine.start());
    return [
      el("b", {}, say(`engine.failed.${cause}`)),
      detail && el("small", {}, detail),
      ["download", "crashed"].includes(cause) &&
        button(say("engine.try-again"), { onclick: retry }),
    ];
  }

  engine.addEventListener("status", show);
  server.addEventListener("kept", () => [(pressed = true), show()]);
  onArrival(() => [(pressed = false), show()]);
  onLanguage(() => [(shown = ""), show()]);
  setTimeout(() => [(due = true), show()], GRACE);
  show();
}
