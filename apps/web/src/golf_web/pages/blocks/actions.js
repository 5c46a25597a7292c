// @ts-check
// A button carries what it does, and `screens/perform.js` does it. So a sheet can be drawn again
// under a thumb, and the press is still the right one.

import { button, el, icon } from "../common/dom.js";

/** @import { Action, Does } from "../transport/types.js" */

/**
 * The props of a button, or of a form, that does this.
 * @param {Does | null | undefined} does
 */
export function doing(does) {
  return { "data-does": does && JSON.stringify(does) };
}

/**
 * @param {Element} control
 * @returns {Does}
 */
export function doneBy(control) {
  return JSON.parse(control.getAttribute("data-does") ?? "");
}

/** @param {Action} action */
export function actionButton({ label, does, icon, style }) {
  return button(label, { icon: icon || null, kind: style, ...doing(does) });
}

/**
 * The next step stands alone, and the quiet ones last. Three or more others are tiles.
 * @param {Action[]} actions
 */
export function actionButtons(actions) {
  /** @param {...string} styles */
  const styled = (...styles) => actions.filter(({ style = "plain" }) => styles.includes(style));
  return [
    styled("primary").map(actionButton),
    abreast(styled("plain", "danger")),
    abreast(styled("quiet")),
  ];
}

/** @param {Action[]} actions */
function abreast(actions) {
  if (actions.length === 0) return null;
  if (actions.length < 3 || !actions.every((action) => action.icon))
    return el("div", { class: "pair" }, actions.map(actionButton));
  const tiles = actions.map(({ icon = "", label, does }) => tile(icon, label, doing(does)));
  return el("div", { class: "tiles" }, tiles);
}

/**
 * A small button with its name under its icon.
 * @param {string} iconName
 * @param {string} name
 * @param {object} props
 */
export function tile(iconName, name, props) {
  const common = { type: "button", class: "tile" };
  return el("button", { ...common, ...props }, icon(iconName), el("span", {}, name));
}
