// Where spaces lie, and how shapes turn. A shape is named by its openings, as in "NES".

/** @import {Layout} from "./types.js" */

export const SIDES = ["N", "E", "S", "W"];

/**
 * Each tile as it lies in a hand, in the order of a hand.
 * @type {Record<string, string>}
 */
export const TILES = { straight: "NS", bend: "ES", tee: "ESW", cross: "NESW" };

/** @type {Record<string, [number, number]>} */
const OFFSETS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/** @param {string} side */
export function opposite(side) {
  return SIDES[(SIDES.indexOf(side) + 2) % 4];
}

/** @param {string} shape a quarter turn clockwise */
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
 * Column and row, from the top left.
 * @param {Layout} layout
 * @param {string} space
 */
export function locate(layout, space) {
  return { x: space.charCodeAt(0) - 97, y: layout.height - Number(space.slice(1)) };
}

/**
 * @param {Pick<Layout, "height">} layout
 * @param {number} x
 * @param {number} y
 */
export function spaceAt(layout, x, y) {
  return `${String.fromCharCode(97 + x)}${layout.height - y}`;
}

/** @param {Layout} layout in reading order */
export function allSpaces(layout) {
  const { width, height } = layout;
  return Array.from({ length: width * height }, (_, n) => {
    return spaceAt(layout, n % width, Math.floor(n / width));
  });
}

/**
 * Past the edge, this gives a name that no space has.
 * @param {Layout} layout
 * @param {string} space
 * @param {string} side
 */
export function beyond(layout, space, side) {
  const { x, y } = locate(layout, space);
  return spaceAt(layout, x + OFFSETS[side][0], y + OFFSETS[side][1]);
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
