// Headings, and where the docks are.

import { locate } from "/web/board/grid.js";

/** @import {Position} from "/web/board/grid.js" */
/** @import {Components, Side} from "./types.js" */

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
 * @param {Position} place
 * @param {string} heading
 * @param {number} distance
 * @returns {Position}
 */
export function beyond({ x, y }, heading, distance) {
  const radians = (angleOf(heading) * Math.PI) / 180;
  return { x: x + Math.sin(radians) * distance, y: y - Math.cos(radians) * distance };
}

/**
 * Where a dock is.
 * @param {Components} pond
 * @param {Side} side
 * @param {number} [distance] from the middle of the square that it touches
 */
export function dockPosition(pond, side, distance = 0.85) {
  return beyond(locate(pond, pond.docks[side]), side, distance);
}
