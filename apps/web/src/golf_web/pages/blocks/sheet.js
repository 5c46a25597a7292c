// @ts-check
// A panel that rises from the foot of a phone, and floats in the middle of a larger screen.

import { el, fill, iconButton } from "../common/dom.js";
import { raiseShield } from "../common/shield.js";
import { say } from "../common/words.js";
import { closeOnBack } from "../screens/navigation.js";
import { placeNotices } from "./notices.js";

let count = 0;

/**
 * Back, Esc, its button and a tap outside all close it, and then `signal` aborts.
 * `show(title, ...content)` gives it other content, and `entitle(title)` only another title.
 * @param {string} name its class
 * @param {string} title
 * @param {...unknown} content
 */
export function openSheet(name, title, ...content) {
  const id = `sheet-${++count}`;
  const closed = new AbortController();
  const heading = el("h2", { id });
  const shut = iconButton("close", "", { onclick: close });
  const panel = el("div", { class: "panel", tabindex: name === "help" ? 0 : null });
  const element = el(
    "dialog",
    { class: `sheet ${name}`, "aria-labelledby": id, tabindex: -1 },
    panel,
  );

  /** @param {string} title */
  function entitle(title) {
    fill(heading, el("bdi", {}, title));
    shut.setAttribute("aria-label", (shut.title = say("action.close")));
  }

  /** @type {(title: string, ...content: unknown[]) => void} */
  const show = (title, ...content) => {
    entitle(title);
    fill(panel, el("div", { class: "sheet-head" }, heading, shut), content);
    raiseShield();
  };

  function close() {
    if (closed.signal.aborted) return;
    element.close();
    element.remove();
    placeNotices();
    raiseShield();
    closed.abort();
  }

  // The tap that opened it may still be down, and must not count as a tap outside.
  element.onpointerdown = ({ target }) => (element.onclick = target === element ? close : null);
  element.onclose = close;
  closeOnBack(close, closed.signal);
  document.body.append(element);
  element.showModal();
  show(title, content);
  const first = element.querySelector("[autofocus]");
  (first instanceof HTMLElement ? first : element).focus({ preventScroll: true });
  placeNotices();
  return { element, close, show, entitle, signal: closed.signal };
}

export function topSheet() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
