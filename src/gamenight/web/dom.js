// Building elements. Text only ever goes in as text, so a name cannot become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, any>} Props */

const SVG = "http://www.w3.org/2000/svg";

/**
 * `onclick` and the like add listeners. `style` is an object, set through the CSSOM because the
 * content security policy bars the attribute. Null, undefined and false set nothing.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {(Child | Child[])[]} children
 */
function filled(element, props, children) {
  for (const [key, value] of Object.entries(props)) {
    if (value === null || value === undefined || value === false) continue;
    if (key === "style") {
      for (const [name, it] of Object.entries(value)) element.style.setProperty(name, String(it));
    } else if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children.
 * @param {Element} element
 * @param {(Child | Child[])[]} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((it) => it !== null && it !== undefined && it !== false);
  element.replaceChildren(...shown.map((it) => (it instanceof Node ? it : String(it))));
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 */
export function html(tag, props = {}, ...children) {
  return filled(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props} [props]
 * @param {(Child | Child[])[]} children
 */
export function svg(tag, props = {}, ...children) {
  return filled(document.createElementNS(SVG, tag), props, children);
}

/** A list whose rows are drawn again only when they change, so that the rest stay in use. */
export class Rows {
  /** @type {string[]} */
  #keys = [];

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @template T
   * @param {T[]} things
   * @param {(thing: T, n: number) => {key: unknown, draw: () => HTMLElement}} describe
   *   `key` is all that the row depends on
   */
  show(things, describe) {
    const { children } = this.element;
    while (children.length > things.length) children[things.length].remove();
    this.#keys = things.map(describe).map(({ key, draw }, n) => {
      const text = JSON.stringify(key);
      if (!children[n]) this.element.append(draw());
      else if (text !== this.#keys[n]) replaceKeepingFocus(children[n], draw());
      return text;
    });
  }
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
function replaceKeepingFocus(old, fresh) {
  const focused = old.contains(document.activeElement) && document.activeElement;
  old.replaceWith(fresh);
  if (!focused) return;
  const controls = /** @type {HTMLElement[]} */ ([...fresh.querySelectorAll("button, select")]);
  (controls.find((it) => it.tagName === focused.tagName) ?? controls[0])?.focus();
}
