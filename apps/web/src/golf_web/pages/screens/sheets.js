// @ts-check
// The one screen for every sheet that `Player` answers with. Sheets lie over each other, and the
// one in front is kept current.

import { actionButtons } from "../blocks/actions.js";
import { drawBlock } from "../blocks/blocks.js";
import { notify } from "../blocks/notices.js";
import { redraw } from "../blocks/redraw.js";
import { openSheet, topSheet } from "../blocks/sheet.js";
import { el } from "../common/dom.js";
import { say } from "../common/words.js";
import { ask, tellRefusal } from "../play/player.js";
import { noteSheets } from "./navigation.js";

/** @import { Command, Sheet } from "../transport/types.js" */

const WAITING = "waiting";

/** @type {OpenSheet[]} the one in front last */
const pile = [];
const changes = new EventTarget();

/** Fires "close". */
export class OpenSheet extends EventTarget {
  /** @type {Sheet} */
  sheet;
  /** The request whose answer is on show, or is to be. */
  request = new AbortController();
  /** For an answer that is on its way. Its buttons do not close it, as a question's would. */
  standsIn = false;
  #body = el("div", { class: "blocks" });
  #foot = el("div", { class: "sheet-foot" });
  #describedBy = `lead-${pile.length}`;
  #frame;

  /** @param {Sheet} sheet */
  constructor(sheet) {
    super();
    this.sheet = sheet;
    this.#frame = openSheet(`of-blocks ${sheet.name}`, sheet.title, this.#body, this.#foot);
    this.#frame.signal.addEventListener("abort", () => this.#leave());
    this.element.setAttribute("aria-describedby", this.#describedBy);
    pile.push(this);
    this.show(sheet);
    this.#focus();
  }

  get element() {
    return this.#frame.element;
  }

  get isQuestion() {
    return !this.sheet.again;
  }

  close() {
    this.#frame.close();
  }

  /** @param {Sheet} sheet */
  show(sheet) {
    const before = this.sheet;
    const { name, title, blocks, actions = [], notice } = (this.sheet = sheet);
    const hadFocus = this.element.contains(document.activeElement);
    this.element.classList.replace(before.name, name);
    // Its tabs must stay where they are, however long each one's page is.
    if (blocks.some(({ type }) => type === "choice")) this.element.classList.add("tall");
    this.#frame.entitle(title);
    redraw(this.#body, blocks.map(drawBlock));
    // A screen reader says the first block with the title.
    this.#body.firstElementChild?.setAttribute("id", this.#describedBy);
    redraw(this.#foot, actionButtons(actions));
    if (pageOf(before) !== pageOf(sheet)) this.#body.parentElement?.scrollTo(0, 0);
    const hasLostFocus = !this.element.contains(document.activeElement);
    if (hadFocus && (hasLostFocus || before.name === WAITING)) this.#focus();
    if (notice) notify(notice);
    arrange();
  }

  /**
   * From now on it shows the answers to this request, which ends when the sheet closes.
   * @param {AbortController} request
   */
  follow(request) {
    if (request !== this.request) this.request.abort();
    this.request = request;
  }

  refresh() {
    const { again } = this.sheet;
    if (!again) return;
    this.follow(new AbortController());
    /** @param {unknown} answer */
    const show = (answer) => isSheet(answer) && this.show(answer);
    ask(again, { signal: this.request.signal, meanwhile: show }).then(show, (refusal) => {
      if (this.sheet.name === WAITING) this.close();
      tellRefusal(refusal);
    });
  }

  #focus() {
    const typed = this.isQuestion ? this.#body.querySelector("input") : null;
    // Somebody who has only just come by a link would wonder at a ring round a button.
    const isNew = navigator.userActivation?.hasBeenActive === false;
    const first = isNew ? null : (typed ?? this.#foot.querySelector("button.primary"));
    (first instanceof HTMLElement ? first : this.element).focus({ preventScroll: true });
  }

  #leave() {
    this.request.abort();
    pile.splice(pile.indexOf(this), 1);
    arrange();
    this.dispatchEvent(new Event("close"));
    // By then, the sheets that close together have all gone.
    if (!this.isQuestion) queueMicrotask(refreshFront);
    if (pile.length === 0) changes.dispatchEvent(new Event("gone"));
  }
}

/**
 * It takes the place of the front sheet if that has the same name, and else lies over it.
 * @param {Sheet} sheet
 */
export function showSheet(sheet) {
  const front = frontSheet();
  if (front?.sheet.name !== sheet.name) return new OpenSheet(sheet);
  front.show(sheet);
  return front;
}

/** None if a sheet that is drawn by hand lies in front. */
export function frontSheet() {
  return pile.find(({ element }) => element === topSheet());
}

export function refreshFront() {
  addressed().at(-1)?.refresh();
}

/**
 * For a screen that shows what a sheet may have changed.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onSheetsGone(listener, signal) {
  changes.addEventListener("gone", listener, { signal });
}

/**
 * Opens the sheets that an address names. Each is asked for when it is in front.
 * @param {Command[]} commands
 */
export function restoreSheets(commands) {
  for (const command of commands) new OpenSheet(waitingFor(command));
  refreshFront();
}

/**
 * Stands in for a sheet that is slow to come.
 * @param {Command} again
 * @returns {Sheet}
 */
export function waitingFor(again, title = say("game.title")) {
  const blocks = [{ type: /** @type {const} */ ("pending"), text: say("web.coming") }];
  return { type: "sheet", name: WAITING, title, blocks, again };
}

/**
 * @param {any} answer
 * @returns {answer is Sheet}
 */
export function isSheet(answer) {
  return answer?.type === "sheet";
}

/** A question leaves the sheet that it is about in view. Any other covers those beneath it. */
function arrange() {
  const sheets = addressed();
  for (const open of sheets) open.element.classList.toggle("covered", open !== sheets.at(-1));
  noteSheets(sheets.flatMap(({ sheet }) => sheet.again ?? []));
}

function addressed() {
  return pile.filter(({ isQuestion }) => !isQuestion);
}

/** @param {Sheet} sheet */
function pageOf({ again }) {
  return JSON.stringify(again);
}
