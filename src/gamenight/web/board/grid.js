// Boards of squares that are named as in chess: "a1" is at the bottom left.

import { times } from "./drawing.js";

/** @typedef {{x: number, y: number}} Position in squares, from the top left */

/** @type {(grid: {height: number}, square: string) => Position} */
export function locate({ height }, square) {
  return { x: square.charCodeAt(0) - 97, y: height - Number(square.slice(1)) };
}

/** @type {(grid: {height: number}, x: number, y: number) => string} */
export const squareAt = ({ height }, x, y) => `${String.fromCharCode(97 + x)}${height - y}`;

/** Every square, in reading order. @param {{width: number, height: number}} grid */
export function allSquares(grid) {
  const { width, height } = grid;
  return times(width * height, (n) => squareAt(grid, n % width, Math.floor(n / width)));
}

/** The style that puts a piece at a position. @param {Position} position */
export const placed = ({ x, y }) => ({ "--x": x.toFixed(3), "--y": y.toFixed(3) });

/** @type {(home: Position, to: Position) => string} the `translate` of a piece one square wide */
export const shift = (home, to) => `${(to.x - home.x) * 100}% ${(to.y - home.y) * 100}%`;
