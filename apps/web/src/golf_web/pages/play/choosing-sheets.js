// Choosing a single hole or a new round, and opening what a friend sent.

import { button, el } from "../common/dom.js";
import { say } from "../common/words.js";
import { complaint, dotted, row } from "./controls.js";
import { chooseFile } from "./files.js";
import { go } from "./navigation.js";
import { begin, openShared, tellRefusal } from "./openings.js";
import { bytesOf, server } from "./server.js";
import { openSheet } from "./sheet.js";
import { unfinishedGames } from "./shelf.js";

/** A new round takes the place of the one to continue, so it asks first if a hole is on its card. */
export function newRound(rule, options) {
  const start = () => begin({ type: "new-round", rule }, options).catch(tellRefusal);
  const begun = unfinishedGames().find(({ brief, rival }) => brief.hole > 1 && !rival);
  if (!begun) return start();
  const { hole, hole_count: count } = begun.brief;
  const goOn = () => go(`/game/${begun.id}`, options);
  openSheet(
    "giving-up",
    dotted(say("mode.round"), say("table.hole-of", { number: hole, count })),
    el("p", {}, say("web.round.in-progress")),
    button(say("action.continue"), { kind: "primary", autofocus: true, onclick: goOn }),
    button(say("web.round.give-up"), { onclick: start }),
  );
}

export function openSingle(rule) {
  const refused = complaint();
  const deal = (how) => begin({ type: "new-deal", rule, ...how }).catch(refused.tell);
  const number = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "1 – 2147483647",
  });
  const onsubmit = (event) => {
    event.preventDefault();
    deal({ type: "typed-deal", typed: number.value });
  };
  openSheet(
    "single",
    dotted(say("mode.single"), say(`rule.${rule}`)),
    row("play", say("action.random-deal"), null, { onclick: () => deal({}) }),
    row("flag", say("action.clearable-deal"), null, { onclick: () => deal({ clearable: true }) }),
    el(
      "form",
      { class: "inline", onsubmit },
      el("label", { class: "labelled" }, say("action.numbered-deal"), number),
      button(say("action.start"), { kind: "primary", type: "submit" }),
    ),
    refused.element,
  );
}

/** The shared game's own page then offers the same deal first, and the replay. */
export function openOpening() {
  const refused = complaint();
  const pasted = el("textarea", {
    rows: 3,
    placeholder: "GOLF1-…",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const visit = (content) =>
    openShared(content).then(
      ({ code }) => (server.inPage ? go(`g/${code}`) : location.assign(`g/${code}`)),
      refused.tell,
    );
  openSheet(
    "opening",
    say("action.open"),
    el("label", { class: "labelled" }, say("web.open.paste"), pasted),
    refused.element,
    button(say("web.open.code"), { kind: "primary", onclick: () => visit(bytesOf(pasted.value)) }),
    button(say("web.open.file"), { icon: "open", onclick: () => chooseFile(visit) }),
  );
}
