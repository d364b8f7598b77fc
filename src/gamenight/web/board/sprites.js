// Art that crosses the table, and is there only while it moves.

import { setStyle } from "../ui/dom.js";
import { animate, isInstant, isReduced } from "../ui/motion.js";
import { centre } from "./controls.js";

/**
 * Where an element is now, to fly from once it has gone.
 * @param {Element} element
 * @param {number} [share] of its size that the flying thing takes up there
 */
export function spot(element, share = 1) {
  const { width, height } = element.getBoundingClientRect();
  return { ...centre(element), size: Math.min(width, height) * share };
}

/** @typedef {ReturnType<typeof spot>} Spot */

/**
 * @param {HTMLElement} layer
 * @param {HTMLElement} sprite
 * @param {Spot} at
 * @param {Keyframe[]} frames
 * @param {number} ms
 * @param {string} [easing]
 */
export async function showSprite(layer, sprite, { x, y, size }, frames, ms, easing) {
  if (isInstant() || isReduced()) return;
  const { left, top } = layer.getBoundingClientRect();
  setStyle(sprite, { left: `${x - left - size / 2}px`, top: `${y - top - size / 2}px` });
  setStyle(sprite, { width: `${size}px`, height: `${size}px` });
  layer.append(sprite);
  await animate(sprite, frames, ms, easing);
  sprite.remove();
}
