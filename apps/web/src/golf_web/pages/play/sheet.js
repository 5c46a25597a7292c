// @ts-check
// A panel that rises from the foot of a phone, and floats in the middle of a larger screen.

import { el, fill, iconButton } from "../common/dom.js";
import { raiseShield } from "../common/shield.js";
import { say } from "../common/words.js";
import { closeOnBack } from "./navigation.js";
import { placeNotices } from "./notices.js";

let count = 0;

/**
 * Back, Esc, its button and a tap outside all close it, and then `signal` aborts.
 * `show(title, ...content)` gives it other content.
 * @param {string} name its class
 * @param {string} title
 * @param {...unknown} content
 */
export function openSheet(name, title, ...content) {
  const id = `sheet-${++count}`;
  const closed = new AbortController();
  const panel = el("div", { class: "panel", tabindex: name === "help" ? 0 : null });
  const element = el(
    "dialog",
    { class: `sheet ${name}`, "aria-labelledby": id, tabindex: -1 },
    panel,
  );

  /** @type {(title: string, ...content: unknown[]) => void} */
  const show = (title, ...content) => {
    const shut = iconButton("close", say("action.close"), { onclick: close });
    fill(panel, el("div", { class: "sheet-head" }, el("h2", { id }, title), shut), content);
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
  return { element, close, show, signal: closed.signal };
}

export function topSheet() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
