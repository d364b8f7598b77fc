// The squares of the pond as things to tap: which glow, which are out of reach, and why.

import { control } from "/web/board/controls.js";
import { allSquares, locate, placed } from "/web/board/grid.js";
import { html, on } from "/web/ui/dom.js";
import { sound } from "/web/ui/sound.js";
import { sign } from "./art/props.js";
import { assign } from "./choices.js";
import { aboutSquare } from "./words.js";

/** @import {Host} from "/web/types.js" */
/** @import {Sign} from "./art/props.js" */
/** @import {Scene} from "./types.js" */

/** @type {Record<string, Sign | undefined>} */
const SIGNS = { landable: "hook", danger: "danger", picked: "cancel" };

/**
 * @param {Scene} scene
 * @param {Host} host
 */
export function squareButtons(scene, host) {
  const { pond } = scene.view;
  return allSquares(pond).map((square) => {
    const props = { type: "button", "data-square": square, style: placed(locate(pond, square)) };
    const button = html("button.fishy-at.fishy-square", props, html("span.fishy-name", square));
    const look = assignSquare(button, square, scene);
    button.dataset.look = look;
    button.toggleAttribute("data-drags", look === "pickable" || look === "landable");
    if (SIGNS[look]) button.append(sign(SIGNS[look]));
    const click = () => {
      if (look === "picked") host.instead();
      if (look === "picked" || button.dataset.action) sound("tap");
    };
    return on(button, { click });
  });
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} square
 * @param {Scene} scene
 * @returns {string} how the square should look
 */
function assignSquare(button, square, scene) {
  const { view, actions, aids } = scene;
  const about = aboutSquare(view, square);
  if (actions.length && view.step === "to") {
    if (square === view.picked) {
      control(button, `Put the fish back on ${square}`, square);
      return "picked";
    }
    if (!assign(button, square, scene, `to ${square}`, about)) return "far";
    return square === view.crocodile ? "danger" : "reach";
  }
  // An empty square's own words already say that there is nothing to pick.
  const pick = view.piles[square] ? `pick ${square}` : null;
  if (!assign(button, square, scene, pick, about)) return "still";
  if (!aids.landable?.includes(square)) return "pickable";
  button.setAttribute("aria-label", `${button.getAttribute("aria-label")}, can be landed`);
  return "landable";
}
