// The game in hand. The page keeps its log, and the server judges each wish and says what to show.

import { today } from "./dates.js";
import { foreseeAids } from "./foresight.js";
import { ask, jsonLines, server } from "./server.js";
import { saveGame, saveResult, savedGame, savedResult, setResultAside } from "./shelf.js";
import { intentionOf, lookAhead } from "./wishes.js";

const RETRY = 1000;

/**
 * Fires "show" when `view` changes, "move" with each view that is worth speaking, "refusal" with a
 * wish that failed, "stale" when another tab got ahead of a press, and "damaged" if the log is
 * refused.
 */
export class Game extends EventTarget {
  view = null; // with the wishes that can be foreseen; null until the server has folded the log
  aids = null; // what the table offers beside `view`
  another = null; // the wish for another game like this one
  step = 0; // how many events `view` includes
  moves = 0; // rises with whatever makes an earlier hint out of date
  #saved;
  #answered = null;
  #aids = null;
  #result = null; // as the server has it, in JSON
  #sure = true;
  #sent = 0;
  #known = false; // whether the server has this log
  #following = false; // another tab is the one playing
  #round = 0; // answers from before a fresh start are ignored
  #closed = false;
  #clock;
  #sparks; // from the last greeting

  /** `view` and `aids` are given for a game that the server has only just begun. */
  constructor(saved, view, aids) {
    super();
    this.#adopt(saved);
    [this.#answered, this.#aids] = [view ?? null, aids ?? null];
    this.#advance();
  }

  get id() {
    return this.#saved.id;
  }

  get settled() {
    return this.#answered !== null && this.#saved.pending.length === 0;
  }

  wish(wish) {
    const { events, pending } = this.#saved;
    if (this.refresh() || !this.#answered) return this.#fire("stale");
    // No press may act on cards that are not on show yet.
    if (!this.#sure) return this.#fire("refusal", wish);
    const ms = Math.max(
      (pending.at(-1) ?? events.at(-1)).ms ?? 0,
      Math.round(performance.now() - this.#clock),
    );
    pending.push({ ...wish, ms, today: today() });
    this.#following = false;
    const refused = this.#advance({ save: true });
    if (wish.type !== "hint" && !refused) this.moves += 1;
    if (this.#sure && !refused) this.#fire("move", this.view);
  }

  /** Asks about the game as it stands after every wish so far. */
  async ask(question, upload) {
    this.lead();
    while (server.greeting && this.#sent < this.#saved.pending.length) {
      await new Promise((resolve) => this.addEventListener("show", resolve, { once: true }));
    }
    return ask(question, upload);
  }

  /** Takes up what another tab has played. Says whether there was anything. */
  refresh() {
    const saved = savedGame(this.id);
    if (!saved || saved.stamp === this.#saved.stamp) return false;
    this.#adopt(saved);
    this.#following = true;
    this.#advance();
    return true;
  }

  /** The server merges each finish with the result that it was given, which may have changed. */
  refreshResult() {
    if (JSON.stringify(savedResult(this.id)) !== this.#result) this.resend();
  }

  /** This is the tab that the player is looking at, so it sends what another left unanswered. */
  lead() {
    this.refresh();
    this.#following = false;
    this.#advance();
  }

  /** For when the server has lost the log, or been given another. */
  resend() {
    this.#startOver();
    if (!this.refresh()) this.#advance();
  }

  close() {
    this.#closed = true;
    this.#startOver();
  }

  #startOver() {
    this.#round += 1;
    [this.#known, this.#sent] = [false, 0];
  }

  #adopt(saved) {
    this.#startOver();
    [this.#saved, this.#answered] = [saved, null];
    this.moves += 1;
    this.#clock = performance.now() - (saved.events.at(-1).ms ?? 0);
  }

  #advance({ save } = {}) {
    const { events, pending } = this.#saved;
    if (this.#closed) return;
    if (server.greeting && !this.#known) this.#resume();
    if (!this.#answered) return;
    this.#sparks = server.greeting?.sparks ?? this.#sparks;
    const ahead = lookAhead(this.#answered, this.#saved, this.#sent, this.#sparks);
    [this.view, this.step, this.#sure] = [ahead.view, events.length + ahead.shown, ahead.sure];
    this.aids = ahead.trail ? foreseeAids(this.#aids, ahead.trail, ahead.view) : this.#aids;
    if (save) saveGame(this.#saved);
    while (server.greeting && !this.#following && this.#sent < ahead.ready) {
      this.#send(pending[this.#sent], events.length + this.#sent++);
    }
    this.#fire("show");
    for (const wish of ahead.refused) this.#fire("refusal", wish);
    return ahead.refused.length > 0;
  }

  #resume() {
    this.#known = true;
    const result = savedResult(this.id);
    this.#result = JSON.stringify(result);
    this.#await(ask({ type: "resume", result }, jsonLines(this.#saved.events)), {
      answered: (update) => {
        this.#keep(update);
        [this.#answered, this.#aids] = [update.view, update.aids];
        this.#advance();
      },
      refused: (refusal) => {
        this.#startOver();
        if (refusal.passing) setTimeout(() => this.#advance(), RETRY);
        else if (result && refusal.cause === "bad_request") this.#goOnWithoutResult();
        else this.#fire("damaged");
      },
    });
  }

  #send(wish, seq) {
    this.#await(ask(intentionOf(wish, seq), undefined, wish.today), {
      answered: (update) => {
        this.#keep(update);
        this.#saved.events.push(...update.events);
        this.#saved.pending.shift();
        this.#sent -= 1;
        [this.#answered, this.#aids] = [update.view, update.aids];
        this.#advance({ save: true });
        const unforeseen = wish.type === "next-hole" || update.view.hole_finished;
        if (unforeseen && this.settled) this.#fire("move", update.view);
      },
      refused: (refusal) => {
        // Those behind it expect the wrong `seq` now, and will be refused too. They go again.
        this.#saved.pending.shift();
        this.#startOver();
        this.#advance({ save: true });
        this.#fire("refusal", { ...wish, refusal });
      },
    });
  }

  #keep({ brief, result, another }) {
    [this.#saved.brief, this.another] = [brief, another];
    if (result && this.#result !== (this.#result = JSON.stringify(result))) saveResult(result);
  }

  /** The log gives the result again. */
  #goOnWithoutResult() {
    setResultAside(this.id);
    if (!savedResult(this.id)) this.#advance();
  }

  #await(reply, { answered, refused }) {
    const round = this.#round;
    const matters = () => round === this.#round && !this.refresh();
    reply.then(
      (update) => matters() && answered(update),
      (refusal) => refusal.cause !== "offline" && matters() && refused(refusal),
    );
  }

  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
