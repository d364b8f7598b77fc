// Keeping a keyboard's focus in what lies over the board.

import { isReserved } from "./keys.js";

const TABBABLE = ":is(a[href], button, input, select, textarea, summary, [tabindex='0'])";

/**
 * Makes Tab go round within an element, as it does in a modal dialog.
 * @param {HTMLElement} element
 * @param {() => boolean} [isWanted]
 */
export function trapFocus(element, isWanted = () => true) {
  element.addEventListener("keydown", (event) => {
    const { key, target, shiftKey } = event;
    if (key !== "Tab" || isReserved(event) || !isWanted()) return;
    const found = /** @type {NodeListOf<HTMLElement>} */ (
      element.querySelectorAll(`${TABBABLE}:not(:disabled)`)
    );
    const stops = [...found].filter((it) => it.getClientRects().length);
    const onward = shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    const from = /** @type {Node} */ (target);
    if (stops.some((it) => from.compareDocumentPosition(it) & onward)) return;
    event.preventDefault();
    stops.at(shiftKey ? -1 : 0)?.focus();
  });
}
