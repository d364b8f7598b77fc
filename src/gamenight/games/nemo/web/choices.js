// Picking the choice that is shown first.

import { beyond, opposite, SIDES, shapeOn, turnings } from "./geometry.js";

/** @import {Preview, Scene, View} from "./types.js" */

/**
 * Whether the hand offers a choice of shape. If not, that step was forced and cannot be undone.
 * @param {View} view
 */
export function hasOtherShape(view) {
  return new Set(view.hands[view.player].flatMap(turnings)).size > 1;
}

/**
 * The rotation of a tile that best joins the pipes around a space.
 * @param {Scene} scene
 * @param {string} tile
 * @param {string | undefined} space
 */
export function bestTurning({ view, aids }, tile, space) {
  const shapes = turnings(tile);
  const mend = space && aids.mends?.[space];
  if (!space || !mend) return shapes[0];
  const inflows = SIDES.filter((side) => {
    const next = beyond(view.board, space, side);
    const faces = shapeOn(view.board, view.stacks, next).includes(opposite(side));
    return faces && view.water.includes(next);
  });
  /** @type {(shape: string, sides: Iterable<string>) => number} */
  const shared = (shape, sides) => [...sides].filter((side) => shape.includes(side)).length;
  const fit = (/** @type {string} */ shape) => 4 * shared(shape, inflows) + shared(shape, mend);
  return shapes.reduce((best, shape) => (fit(shape) > fit(best) ? shape : best));
}

/**
 * @param {Scene} scene
 * @param {string | null} wanted the space that the player last pointed at
 * @returns {Preview | null}
 */
export function previewOf({ view, aids }, wanted) {
  const { water, gaps = [] } = aids;
  if (!water) return null;
  const spaces = Object.keys(water);
  // A child who just taps the tick should not lose their own pipe by it.
  const harmless = spaces.reduce((best, it) => (water[it].length > water[best].length ? it : best));
  const first = view.step === "at" ? (gaps[0] ?? harmless) : harmless;
  const space = wanted && wanted in water ? wanted : first;
  return { space, ghost: view.held, water: water[space] };
}
