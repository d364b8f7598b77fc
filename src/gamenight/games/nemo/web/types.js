// What the server sends about this game: see state.py and aids.py.

/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {string} home
 * @property {string[]} starts
 * @property {string[]} ocean
 * @property {Record<string, string>} printed a shape for each sewer space; "" is no pipe
 * @property {string[]} tile_die
 * @property {number[]} move_die
 */

/**
 * @typedef {object} View
 * @property {Layout} board
 * @property {string} step
 * @property {number} player
 * @property {string[]} pawns
 * @property {Record<string, string[]>} stacks shapes, top last
 * @property {string[][]} hands
 * @property {Record<string, number>} box
 * @property {string[]} water nearest to the pawn first
 * @property {string | null} tile_die
 * @property {number | null} move_die
 * @property {string | null} held
 */

/**
 * @typedef {object} Aids
 * @property {Record<string, string>} [mends]
 * @property {string[]} [gaps]
 * @property {Record<string, string[]>} [water]
 * @property {Record<string, string[]>} [paths]
 */

/** @typedef {import("/web/types.js").Scene<View, Aids>} Scene */

/**
 * A tile about to be laid (the ghost) or removed, which only this browser knows of.
 * @typedef {object} Preview
 * @property {string} space
 * @property {string | null} ghost its shape, or null for a removal
 * @property {string[]} water
 */

export {};
