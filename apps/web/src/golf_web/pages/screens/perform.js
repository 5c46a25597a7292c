// @ts-check
// The one dispatcher. A command goes to `Player`, and its answer is a sheet, a game or an effect.

import { doneBy } from "../blocks/actions.js";
import { chooseFile, download } from "../blocks/files.js";
import { notify } from "../blocks/notices.js";
import { shareMessage } from "../blocks/share.js";
import { topSheet } from "../blocks/sheet.js";
import { ask, gameInHand, tellRefusal } from "../play/player.js";
import { openPuzzle } from "../range/places.js";
import { setSetting, setting } from "../store/settings.js";
import { Game } from "../table/game.js";
import { readAddress } from "./addresses.js";
import { openInbox } from "./inbox-sheet.js";
import { backOr, closeSheets, go, onArrival } from "./navigation.js";
import { showReplay } from "./replays.js";
import { savePage, saveReplay } from "./saving.js";
import { frontSheet, isSheet, showSheet, waitingFor } from "./sheets.js";

/** @import { Command, Does, Effect, Go, Imported, Press, Remember, Sheet } from "../transport/types.js" */
/** @import { OpenSheet } from "./sheets.js" */
/**
 * @typedef {object} Options
 * @property {Uint8Array | string} [content] what is to be read or imported
 * @property {boolean} [quiet] nothing waits for the answer, so a wait for the engine is not told
 * @property {string} [label] of the button, which is the title of a sheet that is slow to come
 * @property {OpenSheet} [onto] a sheet that stands in for the answer
 * @property {{close: () => void}} [insteadOf] a sheet that is done with once the answer comes
 * @property {(refusal: Error) => void} [refused]
 */

// An answer that comes sooner than this needs nothing to stand in for it.
const PATIENCE = 250;

let unanswered = new AbortController();
/** @type {Uint8Array | string | undefined} */
let lastRead;

/** @type {{[Kind in Effect | Imported as Kind["type"]]: (effect: Kind) => unknown}} */
const EFFECTS = {
  go: ({ to, notice }) => [PLACES[to](), notice && notify(notice)],
  press,
  "save-game": ({ form }) => (form === "page" ? savePage : saveReplay)(),
  "save-text": ({ name, text }) => download(name, text),
  "show-replay": showReplay,
  "show-puzzle": openPuzzle,
  imported: ({ text }) => [notify(text), perform({ type: "show-records", rule: setting("rule") })],
  send: ({ message }) => shareMessage(message),
  remember,
};

/** @type {Record<Go["to"], () => unknown>} */
const PLACES = {
  back: () => frontSheet()?.close(),
  home: () => (readAddress(location.hash).screen ? go("") : closeSheets()),
  open: () => openInbox(read),
  "records-file": () => chooseFile((content) => perform({ type: "import-journal" }, { content })),
  import: () => perform({ type: "import-journal" }, { content: lastRead }),
  review: () => backOr(gameInHand()?.review ?? ""),
};

/** From now on, whatever was made with `doing` does it. */
export function listenForPresses() {
  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("button[data-does]");
    if (control) obey(control, doneBy(control), control.querySelector("b") ?? control);
  });
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches("[data-does]")) return;
    event.preventDefault();
    obey(form, Object.assign(doneBy(form), { text: form.querySelector("input")?.value }));
  });
  onArrival(forgetPress);
}

/** The player has moved on, so a press that has had no answer yet gets none. */
export function forgetPress() {
  unanswered.abort();
}

/**
 * @param {Does} does
 * @param {Options} [options]
 */
export function perform(does, options) {
  if (isEffect(does)) /** @type {(effect: Effect) => unknown} */ (EFFECTS[does.type])(does);
  else request(does, options);
}

/**
 * @param {Element} control
 * @param {Does} does
 * @param {Element} [label]
 */
function obey(control, does, label) {
  const front = frontSheet();
  const isAnswer = front?.isQuestion && !front.standsIn && front.element.contains(control);
  if (isAnswer) front.close();
  // Closing the question was the way back.
  if (isAnswer && does.type === "go" && does.to === "back") return;
  perform(does, { label: label?.textContent });
}

/**
 * The latest press wins. Once a sheet shows its answer, the request lasts as long as that sheet.
 * @param {Command} command
 * @param {Options} [options]
 */
async function request(command, { label, onto, insteadOf, refused = tellRefusal, ...rest } = {}) {
  forgetPress();
  const request = (unanswered = new AbortController());
  const { signal } = request;
  topSheet()?.addEventListener("close", () => unanswered === request && request.abort());

  /** @param {Sheet} sheet */
  function show(sheet) {
    if (unanswered === request) unanswered = new AbortController();
    if (onto) onto.show(sheet);
    else onto = showSheet(sheet);
    onto.follow(request);
  }

  if (onto) show(onto.sheet);
  // A sheet that only says "wait" is shown if the wait is long. A tab keeps its page meanwhile.
  const isNewSheet = command.type.startsWith("show-") && !frontSheet();
  let waiting = isNewSheet ? waitingFor(command, label) : null;
  let isLong = false;
  const showWaiting = () => waiting && !signal.aborted && show(waiting);
  const timer = setTimeout(() => [(isLong = true), showWaiting()], PATIENCE);
  /** @param {Sheet} sheet */
  function meanwhile(sheet) {
    waiting = sheet.again || onto?.standsIn ? null : sheet;
    if (sheet.again) show(sheet);
    else if (isLong) showWaiting();
  }

  try {
    const answer = await ask(command, { ...rest, signal, meanwhile });
    insteadOf?.close();
    // What only said "wait" goes first, in case the answer is the sheet beneath it.
    if (onto?.isQuestion && !onto.standsIn) onto = void onto.close();
    if (isSheet(answer)) {
      show(answer);
      // What has been read is answered at once, without the slow values of its sheet.
      return rest.content && onto?.refresh();
    }
    onto?.close();
    if (answer instanceof Game) showTable(answer);
    else if (isEffect(answer)) perform(answer);
  } catch (refusal) {
    onto?.close();
    refused(/** @type {Error} */ (refusal));
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Uint8Array | string} content
 * @param {Options} options
 */
export function read(content, options) {
  perform({ type: "read" }, { ...options, content: (lastRead = content) });
}

/**
 * Back never leads from one game to another, nor to a link that has been followed.
 * @param {Game} game
 */
function showTable({ id }) {
  const { screen } = readAddress(location.hash);
  if (screen === `/game/${id}`) closeSheets();
  else go(`/game/${id}`, { replace: /^(g\/|\/game\/[^/]+$)/.test(screen) });
}

/** @param {Press} effect */
async function press({ button, game: id }) {
  const game = id ? await ask({ type: "take-up", game: id }).catch(tellRefusal) : gameInHand();
  if (!game) return;
  if (button === "restart" && game.practised) return perform(game.practised);
  if (button === "hint") game.dispatchEvent(new Event("hint"));
  else game.wish({ type: button });
  showTable(game);
}

/** @param {Remember} effect */
function remember({ then, nickname, warn_first_go: warns }) {
  if (nickname != null) {
    setSetting("nickname", nickname);
    setSetting("nickname_asked", true);
  }
  if (warns != null) setSetting("warn_first_go", warns);
  perform(then);
}

/**
 * @param {any} does
 * @returns {does is Effect}
 */
function isEffect(does) {
  return Object.hasOwn(EFFECTS, does?.type);
}
