// A panel that rises from the foot of a phone, and floats in the middle of a larger screen.

import { el, fill, iconButton } from "../common/dom.js";
import { say } from "../common/words.js";
import { placeNotices } from "./notices.js";

let count = 0;

/** Gives {element, close, signal, show(title, ...content)}; `signal` aborts when it closes. */
export function openSheet(name, title, ...content) {
  const id = `sheet-${++count}`;
  const closed = new AbortController();
  const panel = el("div", { class: "panel", tabindex: name === "help" ? 0 : null });
  const element = el(
    "dialog",
    { class: `sheet ${name}`, "aria-labelledby": id, tabindex: -1 },
    panel,
  );

  function show(title, ...content) {
    const shut = iconButton("close", say("action.close"), { onclick: close });
    fill(panel, el("div", { class: "sheet-head" }, el("h2", { id }, title), shut), content);
  }

  function close() {
    element.close();
    element.remove();
    placeNotices(topSheet());
    closed.abort();
  }

  // The tap that opened it may still be down, and must not count as a tap outside.
  element.onpointerdown = ({ target }) => (element.onclick = target === element ? close : null);
  element.onclose = close;
  addEventListener("popstate", close, { signal: closed.signal });
  show(title, content);
  document.body.append(element);
  element.showModal();
  (element.querySelector("[autofocus]") ?? element).focus({ preventScroll: true });
  placeNotices(topSheet());
  return { element, close, show, signal: closed.signal };
}

export function topSheet() {
  return [...document.querySelectorAll("dialog[open]")].at(-1);
}
