// @ts-check
// Builds elements. A string only ever becomes a text node, so a player's words stay text.

const SVG = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, any>} Props */

/**
 * `onclick` and the like are listeners; other props are attributes, left out when null or false
 * (but `aria-pressed: false` is spelt out). Children may be nested in arrays, null or false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {...unknown} children
 */
export function el(tag, props, ...children) {
  return furnish(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Props | null} [props]
 * @param {...unknown} children
 */
export function svg(tag, props, ...children) {
  return furnish(document.createElementNS(SVG, tag), props, children);
}

/**
 * @template {Element} Kind
 * @param {Kind} element
 * @param {Props | null | undefined} props
 * @param {unknown[]} children
 */
function furnish(element, props, children) {
  for (const [name, value] of Object.entries(props ?? {})) {
    if (value == null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") || typeof value !== "boolean")
      element.setAttribute(name, value);
    else element.toggleAttribute(name, value);
  }
  return fill(element, children);
}

/**
 * Replaces an element's children.
 * @template {Element} Kind
 * @param {Kind} element
 * @param {...unknown} children
 */
export function fill(element, ...children) {
  const present = children.flat(Infinity).filter((child) => child != null && child !== false);
  element.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
  return element;
}

/**
 * One of the drawings that the document holds as symbols.
 * @param {string} id
 * @param {string} [className]
 */
export function picture(id, className) {
  return svg("svg", { class: className, "aria-hidden": true }, svg("use", { href: `#${id}` }));
}

/** @param {string} name */
export function icon(name) {
  return picture(`icon-${name}`, "icon");
}

/**
 * `kind` is "primary" or "quiet". With `href`, it is a link that looks like a button.
 * @param {string} label
 * @param {Props} [props]
 */
export function button(label, { icon: name, kind = "", ...props } = {}) {
  const common = { class: `button ${kind}`, type: props.href ? null : "button", ...props };
  return el(props.href ? "a" : "button", common, name && icon(name), el("span", {}, label));
}

/**
 * A round button that shows only its icon.
 * @param {string} name
 * @param {string} label
 * @param {Props} [props]
 */
export function iconButton(name, label, props) {
  const common = { class: "button round", type: "button", "aria-label": label, title: label };
  return el("button", { ...common, ...props }, icon(name));
}

/**
 * Unlike `disabled`, this keeps the keyboard's focus where it is.
 * @param {Element} control
 * @param {unknown} available
 */
export function setAvailable(control, available) {
  control.setAttribute("aria-disabled", String(!available));
}

/**
 * The JSON that the document carries under this id.
 * @param {string} id
 */
export function carried(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}
