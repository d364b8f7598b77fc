// The viewer's preferences, kept in this browser.

/** @import {Seat} from "../types.js" */

const KEY = "gamenight.settings";

/** How long things take, as a multiple of normal. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

const DEFAULTS = {
  speed: /** @type {keyof typeof PACES} */ ("normal"),
  sound: true,
  speak: false,
  tapToRoll: true,
  /** Games whose how-to-play has been read. */
  learnt: /** @type {string[]} */ ([]),
  /** The name last given in a lobby. */
  name: "",
  /** How many lines of chat have been read, by table. */
  read: /** @type {Record<string, number>} */ ({}),
  /** By game: the house rules that are not saved, those chosen, and the seats last set up. */
  rules: /** @type {Record<string, string | undefined>} */ ({}),
  chosenRules: /** @type {Record<string, {chosen: string, name: string} | undefined>} */ ({}),
  seats: /** @type {Record<string, Seat[] | undefined>} */ ({}),
};

/** @returns {Partial<typeof DEFAULTS>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

export const settings = { ...DEFAULTS, ...stored() };

/** @param {Partial<typeof DEFAULTS>} changes */
export function change(changes) {
  Object.assign(settings, changes);
  dispatchEvent(new Event("settings"));
  try {
    // Not all of `settings`, which would undo what another tab has changed.
    localStorage.setItem(KEY, JSON.stringify({ ...stored(), ...changes }));
  } catch {
    // Private browsing may refuse; the settings then last for this page.
  }
}

/**
 * @template {"rules" | "chosenRules" | "seats"} K
 * @param {K} what
 * @param {string} game
 * @param {(typeof DEFAULTS)[K][string]} value
 */
export function remember(what, game, value) {
  change({ [what]: { ...settings[what], ...stored()[what], [game]: value } });
}

/** Stops a game's how-to-play from opening by itself. @param {string} game */
export function markLearnt(game) {
  change({ learnt: [...new Set([...settings.learnt, game])] });
}
