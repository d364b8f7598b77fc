// Lengths in proportion to an element. Safari before 16 has no container query units.

/**
 * Keeps `--NAME-w` and `--NAME-h` on an element at 1% of the width and height inside its padding.
 * Its own size must not depend on them.
 * @template {HTMLElement} E
 * @param {E} element
 * @param {string} name
 */
export function measure(element, name) {
  new ResizeObserver(([{ contentRect }]) => {
    element.style.setProperty(`--${name}-w`, `${contentRect.width / 100}px`);
    element.style.setProperty(`--${name}-h`, `${contentRect.height / 100}px`);
  }).observe(element);
  return element;
}
