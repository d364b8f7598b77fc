// Short animations that change nothing on the table.

import { put, times } from "/web/board/drawing.js";
import { showSprite } from "/web/board/sprites.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { bubble, minnow, starfish } from "./art/ocean.js";
import { scatter } from "./art/pen.js";
import { framed } from "./art/props.js";

/** @import {Spot} from "/web/board/sprites.js" */

/** @type {(layer: HTMLElement, art: Element, from: Spot, to: Spot, ms: number) => Promise<void>} */
export function fly(layer, art, from, to, ms) {
  const [dx, dy, scale] = [from.x - to.x, from.y - to.y, from.size / to.size];
  const lifted = Math.max(scale, 1) * 1.2;
  const frames = [
    { transform: `translate(${dx}px, ${dy}px) rotate(0deg) scale(${scale})` },
    { transform: `translate(${dx / 2}px, ${dy / 2 - 24}px) rotate(-10deg) scale(${lifted})` },
    { transform: "translate(0, 0) rotate(0deg) scale(1)" },
  ];
  return showSprite(layer, html("div.nemo-sprite", art), to, frames, ms);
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
    const art = html("div.nemo-sprite", framed(put(0, 0, 2.1, confetti[n % confetti.length]())));
    return showSprite(layer, art, at, frames, 1100 + scatter(n + 50) * 500, "ease-out");
  });
  return Promise.all(bursts);
}
