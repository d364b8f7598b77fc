// Short animations that change nothing on the table.

import { centre } from "/web/board/controls.js";
import { put, times } from "/web/board/drawing.js";
import { html } from "/web/ui/dom.js";
import { animate, isInstant, isReduced } from "/web/ui/motion.js";
import { bubble, minnow, starfish } from "./art/ocean.js";
import { scatter } from "./art/pen.js";
import { framed } from "./art/props.js";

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
 * Shows some art on a spot for as long as it moves.
 * @param {HTMLElement} layer
 * @param {Element} art
 * @param {Spot} at
 * @param {Keyframe[]} frames
 * @param {number} ms
 * @param {string} [easing]
 */
async function flash(layer, art, { x, y, size }, frames, ms, easing) {
  if (isInstant() || isReduced()) return;
  const { left, top } = layer.getBoundingClientRect();
  const style = {
    left: `${x - left - size / 2}px`,
    top: `${y - top - size / 2}px`,
    width: `${size}px`,
    height: `${size}px`,
  };
  const sprite = html("div.nemo-sprite", { style }, art);
  layer.append(sprite);
  await animate(sprite, frames, ms, easing);
  sprite.remove();
}

/** @type {(layer: HTMLElement, art: Element, from: Spot, to: Spot, ms: number) => Promise<void>} */
export function fly(layer, art, from, to, ms) {
  const [dx, dy, scale] = [from.x - to.x, from.y - to.y, from.size / to.size];
  const lifted = Math.max(scale, 1) * 1.2;
  const frames = [
    { transform: `translate(${dx}px, ${dy}px) rotate(0deg) scale(${scale})` },
    { transform: `translate(${dx / 2}px, ${dy / 2 - 24}px) rotate(-10deg) scale(${lifted})` },
    { transform: "translate(0, 0) rotate(0deg) scale(1)" },
  ];
  return flash(layer, art, to, frames, ms);
}

/** Shakes an element from side to side. @param {Element} element */
export function shake(element) {
  const frames = [0, -12, 12, -8, 8, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  return animate(element, frames, 450);
}

/**
 * @param {Element} element
 * @param {number} ms
 */
export function pop(element, ms) {
  return animate(element, [{ scale: 1 }, { scale: 1.18 }, { scale: 1 }], ms);
}

/**
 * Bubbles, stars and fish burst out of a spot.
 * @param {HTMLElement} layer
 * @param {Spot} at
 */
export function celebrate(layer, at) {
  const confetti = [
    () => bubble(0, 0, 13),
    starfish,
    () => minnow("#ffe14d"),
    () => minnow("#ff7f9f"),
  ];
  const bursts = times(28, (n) => {
    const [angle, far] = [(n / 27) * Math.PI, 150 + scatter(n) * 330];
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far * 0.8];
    const frames = [
      { transform: "translate(0, 0) rotate(0deg) scale(0.2)", opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { transform: `translate(${x}%, ${y}%) rotate(${angle}rad) scale(1)`, opacity: 0 },
    ];
    const art = framed(put(0, 0, 2.1, confetti[n % confetti.length]()));
    return flash(layer, art, at, frames, 1100 + scatter(n + 50) * 500, "ease-out");
  });
  return Promise.all(bursts);
}
