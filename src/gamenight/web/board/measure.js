// Lengths in proportion to an element. Safari before 16 has no container query units.

/**
 * Keeps `--NAME-w` and `--NAME-h` on an element at 1% of the width and height inside its padding.
 * Its own size must not depend on them.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} name
 */
export function measure(element, name) {
  new ResizeObserver(([{ contentRect }]) => keep(element, name, contentRect)).observe(element);
  return element;
}

/**
 * Sets them before a large element is filled, so that its contents are not styled twice.
 * @type {(element: HTMLElement, name: string) => void}
 */
export function measureNow(element, name) {
  const { width, height, paddingLeft, paddingRight, paddingTop, paddingBottom } =
    getComputedStyle(element);
  keep(element, name, {
    width: parseFloat(width) - parseFloat(paddingLeft) - parseFloat(paddingRight),
    height: parseFloat(height) - parseFloat(paddingTop) - parseFloat(paddingBottom),
  });
}

/** @type {(element: HTMLElement, name: string, size: {width: number, height: number}) => void} */
function keep({ style }, name, { width, height }) {
  style.setProperty(`--${name}-w`, `${width / 100}px`);
  style.setProperty(`--${name}-h`, `${height / 100}px`);
}
