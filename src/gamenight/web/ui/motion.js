// All timed movement goes through here, so that speed, skipping and reduced motion apply to it.

import { PACES, settings } from "./settings.js";

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<() => void>} each finishes something that is under way */
const underWay = new Set();
let skipping = false;

function pace() {
  // A hidden tab's timers crawl, and nobody is watching it.
  return skipping || document.hidden ? 0 : (PACES[settings.speed] ?? 1);
}

/** Whether things are to be shown with no delay. */
export function isInstant() {
  return pace() === 0;
}

/** Waits until what has been drawn is on the screen. In a hidden tab, that is once it is shown. */
export async function painted() {
  await new Promise(requestAnimationFrame);
  // The next frame begins once that one is ready, and must not be held up either.
  await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
}

export function isReduced() {
  return reduced.matches;
}

/** @param {boolean} on while on, everything finishes at once */
export function skipAhead(on) {
  skipping = on;
  if (on) for (const finish of underWay) finish();
}

/**
 * Plays keyframes and leaves nothing behind: draw the end state, and animate towards it.
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number} ms at normal speed
 * @param {string} [easing]
 * @returns {Promise<void>}
 */
export async function animate(element, keyframes, ms, easing = "ease-in-out") {
  if (isInstant() || isReduced()) return;
  const animation = element.animate(keyframes, { duration: ms * pace(), easing });
  const finish = () => animation.finish();
  underWay.add(finish);
  await animation.finished.catch(() => {});
  underWay.delete(finish);
}

/**
 * Waits until the player skips, at any speed.
 * @param {number} [mostMs] without it, only a skip ends the wait
 * @returns {Promise<void>}
 */
export function untilSkipped(mostMs) {
  return new Promise((resolve) => {
    const finish = () => {
      underWay.delete(finish);
      resolve();
    };
    underWay.add(finish);
    if (mostMs !== undefined) setTimeout(finish, mostMs);
  });
}

/**
 * Time to take something in. Unlike `animate`, it also applies under reduced motion.
 * @param {number} ms at normal speed
 * @returns {Promise<void>}
 */
export async function pause(ms) {
  if (!isInstant()) return untilSkipped(ms * pace());
}
