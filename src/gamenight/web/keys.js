// Which key presses are the page's to answer.

// Safari ends a composition before it sends the key that ended it, which only this code then marks.
const INPUT_METHOD = 229;

/**
 * Every key handler reads its key through this.
 * @param {KeyboardEvent} event
 * @returns {string} the key, or "" if it belongs to the browser's shortcuts or an input method
 */
export function plainKey({ key = "", altKey, ctrlKey, metaKey, shiftKey, isComposing, keyCode }) {
  const isShortcut = altKey || ctrlKey || metaKey || (shiftKey && key.length > 1);
  return isShortcut || isComposing || keyCode === INPUT_METHOD ? "" : key;
}
