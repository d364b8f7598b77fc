// Which key presses are the page's to answer.

// Safari ends a composition before it sends the key that ended it, which only this code then marks.
const INPUT_METHOD = 229;

/**
 * Whether a key belongs to a browser's shortcut or an input method.
 * @param {KeyboardEvent} event
 */
export function isReserved({ altKey, ctrlKey, metaKey, isComposing, keyCode }) {
  return altKey || ctrlKey || metaKey || isComposing || keyCode === INPUT_METHOD;
}

/**
 * Every key handler reads its key through this.
 * @param {KeyboardEvent} event
 * @returns {string} the key, or "" if it is reserved, or is one like an arrow that Shift changes
 */
export function plainKey(event) {
  const { key = "", shiftKey } = event; // a browser's autofill sends no key
  return isReserved(event) || (shiftKey && key.length > 1) ? "" : key;
}

/**
 * Ctrl+Z, except in a field where the browser has typing of its own to undo.
 * @param {KeyboardEvent} event
 */
export function undoKey({ key = "", altKey, ctrlKey, metaKey, isComposing, target }) {
  const isTyping = target instanceof Element && target.matches(":read-write");
  return (ctrlKey || metaKey) && key.toLowerCase() === "z" && !(altKey || isComposing || isTyping);
}
