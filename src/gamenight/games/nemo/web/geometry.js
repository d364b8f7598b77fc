// Where spaces lie, and how shapes turn. A shape is named by its openings, as in "NES".

import { locate, squareAt } from "/web/board/grid.js";

/** @import {Layout} from "./types.js" */

export const SIDES = ["N", "E", "S", "W"];

/**
 * Each tile as it lies in a hand, in the order of a hand.
 * @type {Record<string, string>}
 */
export const TILES = { straight: "NS", bend: "ES", tee: "ESW", cross: "NESW" };

/** @type {Record<string, [number, number]>} */
export const OFFSETS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @param {string} side */
export function opposite(side) {
  return SIDES[(SIDES.indexOf(side) + 2) % 4];
}

/** The shape after a quarter turn clockwise. @param {string} shape */
export function turned(shape) {
  return SIDES.filter((_, n) => shape.includes(SIDES[(n + 3) % 4])).join("");
}

/** @param {string} tile */
export function turnings(tile) {
  const shapes = [TILES[tile]];
  for (let it = turned(shapes[0]); it !== shapes[0]; it = turned(it)) shapes.push(it);
  return shapes;
}

/** @param {string} shape */
export function tileOf(shape) {
  return Object.keys(TILES).find((tile) => turnings(tile).includes(shape)) ?? "";
}

/**
 * The next space on that side. Past the edge, it is a name that no space has.
 * @param {Layout} layout
 * @param {string} space
 * @param {string} side
 */
export function beyond(layout, space, side) {
  const { x, y } = locate(layout, space);
  return squareAt(layout, x + OFFSETS[side][0], y + OFFSETS[side][1]);
}

/**
 * The pipe that can be seen on a space.
 * @param {Layout} layout
 * @param {Record<string, string[]>} stacks
 * @param {string} space
 */
export function shapeOn(layout, stacks, space) {
  if (layout.ocean.includes(space)) return SIDES.join("");
  return stacks[space]?.at(-1) ?? layout.printed[space] ?? "";
}
