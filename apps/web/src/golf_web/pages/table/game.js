// @ts-check
// A game on the page. Each wish is stored and shown at once, and the engine judges it when it can.

import { notify } from "../blocks/notices.js";
import { language } from "../common/words.js";
import { holeOfRound } from "../play/recipes.js";
import { today } from "../screens/dates.js";
import { factsAreKept } from "../store/journal.js";
import { isJudged, recentLog, saveLog, setLogAside } from "../store/logs.js";
import { fallBehind, ready } from "../transport/connection.js";
import { send } from "../transport/server.js";
import { Foresight } from "./foresight.js";

/**
 * @typedef {import("../store/logs.js").Log} Log
 * @typedef {import("../store/logs.js").Step} Step
 * @typedef {import("../transport/types.js").Update} Update
 * @typedef {import("../transport/server.js").Refusal} Refusal
 */

// The tab that made a move has this long to get it judged, before one that follows does so.
const FOLLOWING = 1000;
const AFTER_A_BUSY_SERVER = 5000;

/**
 * Fires "show" when `view` changes, "move" with each view that is worth speaking, "refusal" with a
 * wish that failed and its `reason`, "stale" when another tab got ahead of a press, and "damaged"
 * if the log is refused.
 */
export class Game extends EventTarget {
  /** Rises with whatever makes an earlier hint out of date. */
  moves = 0;
  #log;
  /** @type {Foresight} */
  #foresight;
  /** @type {Update | null} the engine's last word on this log */
  #update = null;
  /** @type {number | null} how many of the pending wishes it has, once it has the log */
  #sent = null;
  /** Aborts at each fresh start, so that earlier answers are ignored. */
  #attempt = new AbortController();
  #closed = false;
  #clock = 0;
  #ready;

  /**
   * @param {Log} log
   * @param {() => Promise<void>} whenReady resolves once the engine may be given the log
   */
  constructor(log, whenReady = ready) {
    super();
    this.#log = log;
    this.#ready = whenReady;
    this.#foresight = this.#adopt(log);
    this.resend();
  }

  get id() {
    return this.#log.id;
  }

  /** The address that a practice game leads back to. */
  get review() {
    return this.#log.review;
  }

  /** The command that opens a practice game afresh, at the move being practised. */
  get practised() {
    return this.#log.practised;
  }

  /** Whether the engine has judged all that is on show. */
  get settled() {
    return this.#update !== null && this.#log.pending.length === 0;
  }

  get view() {
    return (this.settled && this.#update?.view) || this.#foresight.view;
  }

  get aids() {
    return { ...this.#update?.aids, ...this.#foresight.aids };
  }

  /** @returns {import("../transport/types.js").Stakes} */
  get stakes() {
    const known = this.#update?.stakes ?? this.#log.stakes;
    const isOfThisHole = (this.#log.brief?.hole ?? 1) === this.view.hole;
    if (known && (this.settled || (isOfThisHole && !known.first_go))) return known;
    return { rival: null, another: null, ...known, ...this.#foresight.stakes };
  }

  /** How many events `view` includes. */
  get step() {
    return this.#log.events.length + this.#log.pending.length;
  }

  /** @param {Step} wish */
  wish(wish) {
    if (this.refresh()) return this.#fire("stale");
    const ms = Math.round(performance.now() - this.#clock);
    const made = { ...wish, ms, today: today() };
    const reason = this.#foresight.add(made);
    if (reason) return this.#fire("refusal", { ...wish, reason: reason[language()] });
    this.#log.pending.push(made);
    saveLog(this.#log);
    if (wish.type !== "hint") this.moves += 1;
    this.#advance();
    this.#fire("move", this.view);
  }

  /** Resolves once a request would find the engine with this game as it is on show. */
  async handedOver() {
    while (!this.#closed && this.#sent !== this.#log.pending.length) await this.#nextShow();
  }

  /** Resolves once the engine has judged every wish. */
  async judged() {
    while (!this.#closed && !this.settled) await this.#nextShow();
  }

  /**
   * Takes up what another tab has played. Says whether there was anything.
   * @param {Log | null} [log]
   */
  refresh(log = recentLog(this.id)) {
    if (!log || (log.stamp ?? 0) <= (this.#log.stamp ?? 0)) return false;
    this.#adopt(log);
    this.resend(isJudged(log) ? 0 : FOLLOWING);
    this.#fire("show");
    return true;
  }

  /** For a screen that has just come to the game. */
  lead() {
    if (!this.refresh()) this.#fire("show");
  }

  /** For when the engine has lost the log, or been given another. */
  async resend(delay = 0) {
    this.#attempt.abort();
    this.#sent = null;
    if (this.#closed) return;
    const { signal } = (this.#attempt = new AbortController());
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    await this.#ready();
    const content = this.#log.events.map((event) => JSON.stringify(event)).join("\n");
    this.#await(send({ type: "resume" }, { content, signal }), signal, {
      answered: (update, isKept) => this.#resumed(update, isKept),
      refused: (refusal) =>
        refusal.isPassing ? this.resend(AFTER_A_BUSY_SERVER) : this.#giveUp(refusal),
    });
  }

  close() {
    this.#closed = true;
    this.#attempt.abort();
    this.#fire("closed");
  }

  /** @param {Log} log */
  #adopt(log) {
    [this.#log, this.#update] = [log, null];
    this.moves += 1;
    this.#clock = performance.now() - ((log.pending.at(-1) ?? log.events.at(-1))?.ms ?? 0);
    return this.#foresee();
  }

  #foresee() {
    const foresight = new Foresight(this.#log.events);
    this.#log.pending = this.#log.pending.filter((wish) => !foresight.add(wish));
    return (this.#foresight = foresight);
  }

  /**
   * @param {Update} update its events are what the journal adds: a look, or a round's later holes
   * @param {boolean} isKept
   */
  #resumed(update, isKept) {
    const [log, events] = [this.#log, update.events ?? []];
    const isNews = events.length > 0 || !log.brief;
    if (events[0]?.type === "start") {
      if (this.#reach(update.view.scorecard.length)) return void this.resend();
      Object.assign(log, { events: [], pending: [] });
    }
    log.events.push(...events);
    if (events.length > 0) this.#adopt(log);
    this.#note(update, isKept);
    // Saving for no reason would set two tabs resuming in turn for ever.
    if (isNews) saveLog(log);
    this.#sent = 0;
    this.#advance(log.pending[0]);
  }

  /**
   * The journal is ahead of the log. If the wishes get as far, it was they that put it there, and
   * only their answers were lost: they become events, and the wishes behind them are kept.
   * @param {number} holes how many the journal has
   */
  #reach(holes) {
    const { events, pending } = this.#log;
    const foresight = new Foresight(events);
    const count =
      1 +
      pending.findIndex((wish) => {
        foresight.add(wish);
        return foresight.view.scorecard.length >= holes;
      });
    for (const wish of pending.splice(0, count)) {
      const { round } = events[0].course;
      const hole = 2 + events.filter(({ type }) => type === "next-hole").length;
      const cards = wish.type === "next-hole" && holeOfRound(round, hole);
      events.push({ ...this.#intentionOf(wish, events.length), ...cards });
    }
    if (count > 0) saveLog(this.#log);
    return count > 0;
  }

  /**
   * @param {Step} wish
   * @param {number} seq
   */
  #intentionOf({ column, today, ...wish }, seq) {
    return { ...wish, seq, ms: Math.max(wish.ms ?? 0, this.#log.events.at(-1)?.ms ?? 0) };
  }

  /** @param {Step} [first] the wish that follows straight on a resume */
  #advance(first) {
    const { events, pending } = this.#log;
    while (this.#sent !== null && this.#sent < pending.length) {
      const wish = pending[this.#sent];
      this.#send(wish, events.length + this.#sent++, wish === first);
    }
    this.#fire("show");
  }

  /**
   * @param {Step} wish
   * @param {number} seq
   * @param {boolean} isFirst
   */
  #send(wish, seq, isFirst) {
    const [log, { signal }] = [this.#log, this.#attempt];
    this.#await(send(this.#intentionOf(wish, seq), { day: wish.today }), signal, {
      answered: (update, isKept) => {
        if (update.brief.id !== this.id) return this.resend();
        log.events.push(...update.events);
        log.pending.shift();
        this.#sent = Number(this.#sent) - 1;
        if (update.events.length > 1) this.#foresee();
        this.#note(update, isKept);
        saveLog(log);
        this.#fire("show");
      },
      refused: ({ message, isPassing }) => {
        // The engine may only have been out of step, so a wish is given up at its second refusal.
        if (isFirst && !isPassing) {
          log.pending.shift();
          this.#foresee();
          saveLog(log);
          this.#fire("show");
          this.#fire("refusal", { ...wish, reason: message });
        }
        this.resend();
      },
    });
  }

  /**
   * @param {Update} update
   * @param {boolean} isKept whether its facts are stored. If not, a later visit judges it again.
   */
  #note(update, isKept) {
    const brief = isKept || !update.view.hole_finished ? update.brief : undefined;
    Object.assign(this.#log, { brief, stakes: update.stakes });
    this.#update = update;
  }

  /** @param {Refusal} refusal of the log, which may be sound, and only too long for this server */
  #giveUp({ cause, message }) {
    if (/too_(many|big|large)|stale_page/.test(String(cause))) notify(message);
    else setLogAside(this.#log);
    fallBehind();
    this.#fire("damaged");
    this.close();
  }

  /**
   * A wish stays pending until the facts that it gave are stored, so a killed page loses neither.
   * @param {Promise<Update>} reply
   * @param {AbortSignal} signal
   * @param {{answered(update: Update, isKept: boolean): void, refused(refusal: Refusal): void}} then
   */
  async #await(reply, signal, { answered, refused }) {
    const [outcome] = await Promise.allSettled([reply]);
    const isKept = await factsAreKept();
    if (signal.aborted || this.refresh()) return;
    if (outcome.status === "fulfilled") answered(outcome.value, isKept);
    else if (outcome.reason.cause === "offline") this.resend();
    else refused(outcome.reason);
  }

  #nextShow() {
    const heard = new AbortController();
    return new Promise((resolve) => {
      for (const type of ["show", "closed"]) this.addEventListener(type, resolve, heard);
    }).then(() => heard.abort());
  }

  /**
   * @param {string} type
   * @param {unknown} [detail]
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
