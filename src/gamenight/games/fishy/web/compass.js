// Where things are. Places are counted in squares, from the north-west one.

/** @import {Components, Side} from "./types.js" */
/** @typedef {{x: number, y: number}} Place */

/** The width of the bank. */
export const BANK = 0.8;

/** Clockwise. @type {Side[]} */
export const SIDES = ["south", "west", "north", "east"];

const HEADINGS = "north northeast east southeast south southwest west northwest".split(" ");

/** In degrees, clockwise from north. @param {string} heading */
export function angleOf(heading) {
  return HEADINGS.indexOf(heading) * 45;
}

/** How often each heading is on the spinner. @param {string[]} spinner */
export function weightsOf(spinner) {
  return new Map(
    spinner.map((heading) => [heading, spinner.filter((it) => it === heading).length]),
  );
}

/**
 * @param {Place} place
 * @param {string} heading
 * @param {number} distance
 * @returns {Place}
 */
export function beyond({ x, y }, heading, distance) {
  const radians = (angleOf(heading) * Math.PI) / 180;
  return { x: x + Math.sin(radians) * distance, y: y - Math.cos(radians) * distance };
}

/** Every square, in reading order. @param {Components} pond */
export function squaresOf({ width, height }) {
  return Array.from({ length: width * height }, (_, n) => {
    return `${String.fromCharCode(97 + (n % width))}${height - Math.floor(n / width)}`;
  });
}

/**
 * @param {Components} pond
 * @param {string} square
 * @returns {Place}
 */
export function placeOf(pond, square) {
  return { x: square.charCodeAt(0) - 97, y: pond.height - Number(square.slice(1)) };
}

/**
 * Where a dock is.
 * @param {Components} pond
 * @param {Side} side
 * @param {number} [distance] from the middle of the square that it touches
 */
export function berth(pond, side, distance = 0.85) {
  return beyond(placeOf(pond, pond.docks[side]), side, distance);
}

/** The style that puts a `.fishy-at` in its place. @param {Place} place */
export function placed({ x, y }) {
  return { "--x": x.toFixed(3), "--y": y.toFixed(3) };
}

/**
 * The `translate` that makes a piece one square wide, which stands on `home`, appear elsewhere.
 * @param {Place} home
 * @param {Place} place
 */
export function shift(home, place) {
  return `${((place.x - home.x) * 100).toFixed(1)}% ${((place.y - home.y) * 100).toFixed(1)}%`;
}
