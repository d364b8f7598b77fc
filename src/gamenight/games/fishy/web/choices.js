// Turns what the server offers and refuses into what a tap on each thing does.

import { control, explained, offer } from "/web/controls.js";

/** @import {Scene} from "./types.js" */

/**
 * Gives a lasting button its present meaning: the step if it is offered, or else some words.
 * @param {HTMLElement} button
 * @param {string} key
 * @param {Scene} scene
 * @param {string | null} action the step that it stands for just now
 * @param {string} about what it says when there is no step, and no reason against one
 * @returns {boolean} whether it takes the step
 */
export function assign(button, key, scene, action, about) {
  const offered = scene.actions.find((it) => it.action === action);
  const reason = scene.unavailable.find((it) => it.action === action)?.reason;
  release(button, key, about);
  if (offered) offer(button, offered, key);
  else explained(button, reason ? `${reason} ${about}` : about, key);
  return Boolean(offered);
}

/**
 * Leaves a button to its own click listener.
 * @param {HTMLElement} button
 * @param {string} key
 * @param {string} label
 */
export function release(button, key, label) {
  button.removeAttribute("data-action");
  button.removeAttribute("data-explain");
  control(button, label, key);
}
