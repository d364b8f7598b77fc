// Finds the controls that a hint points at.

import { split } from "./words.js";

/** @param {Element} control */
const stepsOf = (control) => control.getAttribute("data-steps")?.split(",") ?? [];

/**
 * The control that goes furthest along the steps, and then the pieces that they aim at.
 * @param {Element} stage
 * @param {string[]} steps
 */
export function hintTargets(stage, steps) {
  const piece = (/** @type {string} */ name) => stage.querySelector(`[data-piece="${name}"]`);
  // An open sheet may cover the other controls, and one button for a payment beats a card.
  const rank = (/** @type {Element} */ it) => {
    return stepsOf(it).length + Number(it.matches(".sheet *, .main-choice")) / 2;
  };
  const confirming = stage.querySelector(`.confirm [data-confirms="${steps[0]}"]`);
  const [control] = [...stage.querySelectorAll("[data-steps]")]
    .filter((it) => stepsOf(it).every((step, at) => (steps[at] ?? step) === step))
    .sort((a, b) => rank(b) - rank(a));
  // An item is used or dropped from the sheet that it opens.
  const next = confirming ?? control ?? piece(`item ${split(steps[0]).slug}`);
  return [next, ...steps.slice(1).flatMap((it) => piece(it) ?? [])];
}
