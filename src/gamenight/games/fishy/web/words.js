// What the pieces say about themselves.

import { capitalised, counted } from "/web/ui/wording.js";
import { COLOURS } from "./art/fish.js";
import { weightsOf } from "./geometry.js";

/** @import {Components, Haul, View} from "./types.js" */

/**
 * @param {View} view
 * @param {string} square
 */
export function aboutSquare({ piles, crocodile, pond }, square) {
  if (square === crocodile) {
    return `The crocodile, on ${square}. It eats every fish it lands on, and any that stops here.`;
  }
  const pile = [...(piles[square] ?? [])].reverse();
  const [top] = pile;
  if (!top) return `Open water on ${square}.`;
  if (pile.length > 1) {
    return `A pile of ${pile.length} on ${square}. From the top: ${pile.join(", ")}. Only the top fish moves.`;
  }
  return `${capitalised(top)} fish on ${square}, worth ${counted(pond.points[top], "point")}.`;
}

/**
 * @param {string} name
 * @param {Haul} haul
 * @param {number} score
 */
export function aboutHaul(name, haul, score) {
  const kinds = COLOURS.filter((it) => haul[it]).map((it) => `${haul[it]} ${it}`);
  if (!kinds.length) return `${name} has no fish yet.`;
  return `${name} has ${counted(score, "point")}: ${kinds.join(", ")}.`;
}

/** @param {Components} pond */
export function aboutSpinner({ spinner }) {
  const way = "The spinner says which way the crocodile swims, one square each turn.";
  const weights = weightsOf(spinner);
  if (new Set(weights.values()).size === 1) return way;
  const odds = [...weights].map(([heading, weight]) => `${heading} ${weight}`);
  return `${way} Out of ${spinner.length} spins, expect: ${odds.join(", ")}.`;
}

/** @param {Components} pond */
export function aboutDie({ die, steal_on }) {
  const steps = "The die says how many steps one fish may swim.";
  return die.includes(steal_on) ? `${steps} On a ${steal_on} you steal instead.` : steps;
}
