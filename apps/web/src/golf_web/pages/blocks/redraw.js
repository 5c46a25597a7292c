// @ts-check
// Draws over what is on show. An element that is still wanted stays, and so does the focus, what
// has been typed, and a press that is under way. It suits elements with no listeners of their own.

import { el } from "../common/dom.js";

/**
 * @param {Element} element
 * @param {...unknown} children as for `fill`
 */
export function redraw(element, ...children) {
  copyChildren(element, el("div", {}, children));
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copyChildren(shown, wanted) {
  const nodes = [...wanted.childNodes];
  nodes.forEach((node, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (old instanceof Element && node instanceof Element) copy(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
  for (const spare of [...shown.childNodes].slice(nodes.length)) spare.remove();
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function copy(shown, wanted) {
  for (const name of shown.getAttributeNames())
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of wanted.attributes)
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  copyChildren(shown, wanted);
}
