// A review, as the server sends it. docs/researchers/review-method.md says what each part means.

/** @import {Offer} from "../types.js" */

/** @typedef {{go: number, turn: number, chances: number[]}} Point */
/** @typedef {{go: number, step: number, turn: number, seat: number}} Place */
/** @typedef {Place & {before: number, after: number, cause: "luck" | "choice", by: number | null, text: string}} Swing */
/** @typedef {Place & {loss: number, better: Offer[], why: string, text: string}} Mistake */
/** @typedef {Place & {said: string, verdict: string, truth: string, knew: string}} Statement */
/** @typedef {{seat: number, luck: number, play: number, text: string, judged: number, epilogue: string}} Account */

/**
 * The optional parts come once it is whole.
 * @typedef {object} Review
 * @property {string} result
 * @property {string} note on its method and error
 * @property {boolean} team several seats that win or lose together
 * @property {boolean} family
 * @property {boolean} child
 * @property {Point[]} points one for each go
 * @property {Swing[]} [turning_points]
 * @property {Swing | null} [best_moment]
 * @property {Mistake[]} [mistakes] the worst first
 * @property {Account[]} [seats]
 * @property {Statement[]} [talk]
 */

export {};
