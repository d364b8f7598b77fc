// What the server says about a game of Fishy Tactics.

/** @typedef {"blue" | "yellow" | "orange" | "red"} Colour */
/** @typedef {"south" | "west" | "north" | "east"} Side */
/** @typedef {Record<Colour, number>} Haul how many fish of each colour */

/**
 * What never changes during a game.
 * @typedef {object} Components
 * @property {number} width
 * @property {number} height
 * @property {Record<Side, string>} docks the square that each dock touches
 * @property {Record<Colour, number>} points
 * @property {string[]} spinner
 * @property {number[]} die
 * @property {number} steal_on
 */

/**
 * @typedef {object} View
 * @property {Components} pond
 * @property {string} step
 * @property {number} player whose turn it is
 * @property {Side[]} docks by seat
 * @property {string} crocodile
 * @property {Record<string, Colour[]>} piles by square, top fish last
 * @property {Haul[]} hauls
 * @property {Haul} eaten
 * @property {number[]} scores
 * @property {number} crocodile_score
 * @property {number | null} roll
 * @property {string | null} picked
 */

/** @typedef {import("/web/types.js").Scene<View, {landable?: string[]}>} Scene */
/** @typedef {number | "crocodile"} Owner whose haul it is */

export {};
