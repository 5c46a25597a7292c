// @ts-check
// The clock of a running replay. How long each position stays is the replay's to say.

/**
 * Gives the function to call after each change, which keeps a running replay running.
 * @param {import("./study.js").Study} study
 * @param {() => void} show
 * @param {AbortSignal} signal
 */
export function createPace(study, show, signal) {
  /** @type {{playing?: boolean, view?: unknown, since?: number}} */
  let last = {};
  let [timer, resumed] = [0, false];
  signal.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    const [{ playing }, view] = [study, study.views[study.step]];
    const isNew = view !== last.view || playing !== last.playing;
    if (isNew) resumed = view === last.view;
    const since = isNew ? performance.now() : (last.since ?? 0);
    last = { playing, view, since };
    clearTimeout(timer);
    const wait = 1000 * (resumed ? study.replay.first_wait : study.seconds);
    if (playing)
      timer = setTimeout(() => [study.advance(), show()], since + wait - performance.now());
  };
}
