// Turns what the server offers and refuses into what a tap on each thing does.

import { explained, offer, offered, refusal } from "/web/board/controls.js";

/** @import {Scene} from "./types.js" */

/**
 * Makes a button take a step if it is offered, and otherwise say why not.
 * @param {HTMLElement} button
 * @param {string} key
 * @param {Scene} scene
 * @param {string | null} action the step that it stands for just now
 * @param {string} about what it says when there is no step, and no reason against one
 * @returns {boolean} whether it takes the step
 */
export function assign(button, key, scene, action, about) {
  const [step, reason] = [offered(scene, action), refusal(scene, action)];
  if (step) offer(button, step, key);
  else explained(button, reason ? `${reason} ${about}` : about, key);
  return Boolean(step);
}
