// Redrawing. Callers build what they want afresh, and the page is changed to match it. Elements
// that stay keep their focus, their scroll position and any text that is being typed.

import { handlers, nodesOf, on } from "./dom.js";

/** @import {Children} from "./dom.js" */

/** @type {WeakMap<Element, string>} */
const lastInputs = new WeakMap();

/**
 * Makes an element's children look like these. A new element may be thrown away once its match on
 * the page has been updated, so a handler must find its own element by `event.currentTarget`.
 * Children are matched by `data-key` (a control), `data-row` (a list's item), id or first class.
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, ...children) {
  const focused = document.activeElement;
  const row = parent.contains(focused) ? focused?.closest("[data-row]") : null;
  updateChildren(parent, nodesOf(children));
  if (document.activeElement === focused) return;
  // Moving an element drops its focus. One that has gone passes the focus on within its row.
  const target = focused?.isConnected ? focused : row?.querySelector("button, select");
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/**
 * As `render`, for a drawing that is too slow to build when nothing has changed.
 * @param {Element} parent
 * @param {unknown} inputs all that the drawing depends on
 * @param {() => Children} draw
 */
export function renderOnChange(parent, inputs, draw) {
  const text = JSON.stringify(inputs);
  if (text !== lastInputs.get(parent)) render(parent, ...draw());
  lastInputs.set(parent, text);
}

/**
 * Nodes with the same key are paired in order. A button with no key of its own goes by its
 * words, so that it never takes on another meaning under a finger.
 * @param {Node} node
 */
function keyOf(node) {
  if (!(node instanceof HTMLElement)) return node.nodeName;
  const words = node.matches("button, a") && `${node.title} ${node.textContent}`;
  const { key, row } = node.dataset;
  return `${node.nodeName} ${key ?? row ?? (node.id || words || node.classList[0])}`;
}

/** @type {(parent: Node, wanted: ChildNode[] | Node[]) => void} */
function updateChildren(parent, wanted) {
  const unused = [...parent.childNodes].filter((it) => !wanted.includes(it));
  const keys = unused.map(keyOf);
  const children = wanted.map((fresh) => {
    const at = fresh.parentNode === parent ? -1 : keys.indexOf(keyOf(fresh));
    if (at < 0 || !update(unused[at], fresh)) return fresh;
    keys.splice(at, 1);
    return unused.splice(at, 1)[0];
  });
  for (const it of unused) it.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Text and SVG are kept or replaced whole.
 * @type {(old: Node, fresh: Node) => boolean} whether `old` now looks like `fresh`
 */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) return old.isEqualNode(fresh);
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    // What the user has unfolded stays open.
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (name === "style") old.style.cssText = fresh.style.cssText;
    else if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  handlers.delete(old);
  on(old, handlers.get(fresh) ?? {});
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  updateChildren(old, [...fresh.childNodes]);
  if (old instanceof HTMLSelectElement && old.value !== value) old.value = value;
  if (old instanceof HTMLInputElement) {
    old.checked = checked;
    if (old !== document.activeElement && old.value !== value) old.value = value;
  }
  return true;
}
