// Which part of the ship to show, so that some pieces are in view.

import { middle, ROOM } from "./geometry.js";

/** @import {Point} from "./geometry.js" */

/** @typedef {[topLeft: Point, bottomRight: Point]} Box in the drawing's own lengths */

/** @type {(centre: Point) => Box} */
export const roomAt = ([x, y]) => [
  [x - ROOM.width / 2, y - ROOM.height / 2],
  [x + ROOM.width / 2, y + ROOM.height / 2],
];

/** @type {(boxes: Box[]) => Box} */
export function around(boxes) {
  const [xs, ys] = [0, 1].map((axis) => boxes.flat().map((corner) => corner[axis]));
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/** @type {(box: Box, window: Point, margin?: number) => number} the most that shows it whole */
export function zoomFor([[left, top], [right, bottom]], [width, height], margin = 0) {
  return Math.min((width - 2 * margin) / (right - left), (height - 2 * margin) / (bottom - top));
}

/** @type {(boxes: Box[], point: Point) => Box[]} */
export function nearestFirst(boxes, [x, y]) {
  const distance = (/** @type {Box} */ it) => Math.hypot(middle(it)[0] - x, middle(it)[1] - y);
  return [...boxes].sort((a, b) => distance(a) - distance(b));
}

/**
 * The boxes that a window can show together at that zoom. Earlier ones are preferred.
 * @type {(boxes: Box[], window: Point, zoom: number) => Box[]}
 */
export function mostThatFit(boxes, window, zoom) {
  /** @type {Box[]} */
  const shown = [];
  for (const box of boxes) {
    if (!shown.length || zoomFor(around([...shown, box]), window) >= zoom) shown.push(box);
  }
  return shown;
}
