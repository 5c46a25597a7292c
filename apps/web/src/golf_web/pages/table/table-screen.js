// The hole being played: the shared table, with the player's buttons, keys, sounds and speech.

import { announce, notify, setStandingNotice, showNotice, spareRoom } from "../blocks/notices.js";
import { topSheet } from "../blocks/sheet.js";
import { el, iconButton, setAvailable } from "../common/dom.js";
import { say } from "../common/words.js";
import { go } from "../screens/navigation.js";
import { setting } from "../store/settings.js";
import { createRankStrip } from "./counting.js";
import { openFan } from "./fan-sheet.js";
import { createEnding } from "./ending.js";
import { createHints } from "./hints.js";
import { leaveButton, listenToKeys, moveAmongColumns } from "./keys.js";
import { createLessons } from "./lessons.js";
import { moveText } from "./narration.js";
import { sounds } from "./sounds.js";
import { createRival, pressOrWarn } from "./stakes.js";
import { createBar } from "./table-bar.js";
import { createTable } from "./table.js";

const SOUNDS = {
  play: "play",
  redo: "play",
  draw: "draw",
  undo: "undo",
  restart: "undo",
  hint: "hint",
};

export function tableScreen(signal, game) {
  const wish = (type) => () => game.wish({ type });
  const [draw, redo] = ["draw", "redo"].map(wish);
  const undo = () => pressOrWarn("undo", game.stakes);
  const table = createTable({
    onPlay: (column, card) => game.wish({ type: "play", column, card }),
    onDraw: draw,
    onFan: fan,
  });
  const hints = createHints(game, (busy) => buttons.hint.classList.toggle("busy", busy), signal);
  // A hint that is on its way has been agreed to already.
  const hint = () =>
    game.view.hole_finished || (hints.isBusy() ? hints.press() : pressOrWarn("hint", game.stakes));
  const buttons = {
    undo: iconButton("undo", say("action.undo"), { onclick: undo }),
    redo: iconButton("redo", say("action.redo"), {
      onclick: redo,
      class: "button round redo",
      hidden: true,
    }),
    hint: iconButton("hint", say("action.hint"), { onclick: hint }),
  };
  const rival = createRival(signal);
  const bar = createBar(game, signal, rival.line);
  const ending = createEnding(game, signal);
  const ranks = createRankStrip();
  const teach = createLessons(signal);
  let step = null;
  let fanned = null;

  function show() {
    const { view } = game;
    table.show(view);
    bar.show();
    showAids();
    setAvailable(buttons.undo, view.can_undo);
    setAvailable(buttons.hint, !view.hole_finished);
    if (!view.can_redo && document.activeElement === buttons.redo) buttons.undo.focus();
    buttons.redo.hidden = !view.can_redo;
    const arriving = step === null;
    if (arriving) announce(moveText({ ...view, event: "start" }));
    if (arriving ? view.event === "start" : game.step > step) sound(view);
    if (game.step !== step) fanned?.close();
    step = game.step;
    ending.show(arriving);
    showNotice(ending.element, view.hole_finished);
    element.dataset.settled = game.settled;
  }

  function showAids() {
    const { view, aids } = game;
    const hintText = hints.text(view);
    const lesson = teach(hintText ? null : view);
    // A prompt speaks of the glow.
    const glows = setting("glow") || lesson !== "";
    setStandingNotice("hint", hintText, hints.wayBack());
    rival.show(view.hole_finished ? null : game.stakes.rival);
    element.dataset.lesson = lesson;
    element.classList.toggle("stuck", glows && aids?.stuck === true);
    table.element.classList.toggle("no-glow", !glows);
    table.setLeftHanded(setting("left_handed"));
    ranks.show(setting("rank_strip") && aids?.ranks_left);
  }

  function fan() {
    if (topSheet()) fanned?.close();
    else if (game.aids) fanned = openFan(game.aids.waste);
  }

  function refuse({ detail: { type, column, reason } }) {
    sounds.refusal();
    if (type === "play" || type === "draw") table.shake(column ?? "stock");
    // The result is about to open, and says why better.
    if (!game.view.hole_finished) notify(reason);
  }

  const anywhere = { undo, redo, sound: bar.toggleSound };
  const column = (index) => game.wish({ type: "play", column: index });
  const onTable = {
    ...anywhere,
    draw,
    hint,
    fan,
    column,
    left: () => moveAmongColumns(table.element, -1),
    right: () => moveAmongColumns(table.element, 1),
  };
  const overTheFan = { ...onTable, left: null, right: null };
  listenToKeys(() => {
    const sheet = topSheet();
    if (!sheet) return onTable;
    return sheet === fanned?.element ? overTheFan : sheet.matches(".result") ? anywhere : {};
  }, signal);

  game.addEventListener("show", show, { signal });
  game.addEventListener("refusal", refuse, { signal });
  game.addEventListener("stale", () => notify(say("web.stale")), { signal });
  game.addEventListener("hint", hints.press, { signal });
  game.addEventListener("damaged", () => go("", { replace: true }), { signal });
  game.addEventListener("move", ({ detail }) => tell(detail), { signal });
  addEventListener("setting", showAids, { signal });
  signal.addEventListener("abort", () => {
    setStandingNotice("hint", null);
    showNotice(ending.element, false);
  });
  table.left.append(buttons.undo, buttons.redo);
  table.right.append(buttons.hint);
  table.spare.append(spareRoom());
  // A click must not leave the focus on a button, or Space would press it again instead of drawing.
  const onmousedown = (event) => event.preventDefault();
  const stage = el("div", { class: "arena" }, table.element);
  const element = el(
    "main",
    { class: "screen playing", onmousedown, onpointerdown: leaveButton },
    bar.element,
    stage,
    ranks.element,
  );
  bar.show();
  table.setLeftHanded(setting("left_handed"));
  queueMicrotask(() => game.lead());
  return element;
}

function sound(view) {
  sounds[SOUNDS[view.event] ?? "deal"](Math.max(1, view.run));
}

function tell(view) {
  announce(moveText(view));
  if (view.hole_finished) sounds.result(view.scorecard.at(-1));
}
