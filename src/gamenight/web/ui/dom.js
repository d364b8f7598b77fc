// Building elements. Text only ever goes in as text, so a name cannot become markup.

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {(Child | Child[])[]} Children */
/** @typedef {Record<string, any>} Props */
/** @typedef {Record<string, ((event: any) => unknown) | undefined>} Handlers by type of event */

/**
 * The element that a selector like "button.primary" makes.
 * @template {string} S
 * @typedef {(HTMLElementTagNameMap & Record<string, HTMLElement>)[S extends `${infer Tag}.${string}` ? Tag : S]} Tagged
 */

/** @type {WeakMap<EventTarget, Handlers>} */
export const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  if (event.currentTarget) handlers.get(event.currentTarget)?.[event.type]?.(event);
}

/**
 * Adds handlers that `render` can move to the element that is already on the page.
 * @template {Element} E
 * @param {E} element
 * @param {Handlers} added
 */
export function on(element, added) {
  handlers.set(element, { ...handlers.get(element), ...added });
  for (const type of Object.keys(added)) element.addEventListener(type, dispatch);
  return element;
}

/**
 * Sets styles one by one, because the content security policy bars the `style` attribute.
 * @param {ElementCSSInlineStyle} element
 * @param {Record<string, string | number>} style
 */
export function setStyle(element, style) {
  for (const [name, it] of Object.entries(style)) element.style.setProperty(name, String(it));
}

/** @param {unknown} it */
const isSomething = (it) => it !== null && it !== undefined && it !== false;

/** @param {Children} children */
export function nodesOf(children) {
  const shown = children.flat().filter(isSomething);
  return shown.map((it) => (it instanceof Node ? it : new Text(String(it))));
}

/**
 * `onclick` and the like add handlers, and `style` is an object. Null and false set nothing.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 * @param {Children} children
 */
function build(element, props, children) {
  for (const [key, value] of Object.entries(props)) {
    if (!isSomething(value)) continue;
    if (key === "style") setStyle(element, value);
    else if (key.startsWith("on")) on(element, { [key.slice(2)]: value });
    else element.setAttribute(key, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * As in `html("p.note", { role: "status" }, "Hello")`. The classes and the props are optional.
 * @template {string} S
 * @param {S} selector
 * @param {Props | Child} [first]
 * @param {Children} children
 */
export function html(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = first?.constructor === Object;
  const props = hasProps ? /** @type {Props} */ (first) : {};
  if (!hasProps) children.unshift(/** @type {Child} */ (first));
  const all = { ...props, class: [...classes, props.class].filter(Boolean).join(" ") || null };
  return /** @type {Tagged<S>} */ (build(document.createElement(tag), all, children));
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Props} props
 * @param {Children} children
 */
export function svg(tag, props, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/** @type {(list: Element, item: Element, most: number) => void} the oldest item makes way */
export function appendCapped(list, item, most) {
  list.append(item);
  if (list.childElementCount > most) list.firstElementChild?.remove();
}
