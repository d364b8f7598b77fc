// Keeps a view current while events play, with the changes that the server sends for each.

/**
 * @param {object} view is changed
 * @param {Record<string, unknown>} [changes] the new value at each path, such as "crew.0.room"
 */
export function patch(view, changes = {}) {
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const last = /** @type {string} */ (keys.pop());
    keys.reduce((/** @type {any} */ it, key) => it[key], view)[last] = value;
  }
}
