// The squares of the pond as things to tap: which glow, which are out of reach, and why.

import { control } from "/web/board/controls.js";
import { allSquares, locate, placed } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { sound } from "/web/ui/sound.js";
import { sign } from "./art/props.js";
import { assign } from "./choices.js";
import { aboutSquare } from "./words.js";

/** @import {Host} from "/web/types.js" */
/** @import {Sign} from "./art/props.js" */
/** @import {Components, Scene} from "./types.js" */

/** @type {Record<string, Sign | undefined>} */
const SIGNS = { landable: "hook", danger: "danger", picked: "cancel" };

export class Squares {
  /** @type {Map<string, HTMLButtonElement>} */
  buttons = new Map();

  /**
   * @param {Components} pond
   * @param {Host} host
   */
  constructor(pond, host) {
    for (const square of allSquares(pond)) {
      const style = placed(locate(pond, square));
      const props = { type: "button", class: "fishy-at fishy-square", "data-square": square };
      const button = html("button", { ...props, style });
      button.addEventListener("click", () => {
        if (button.dataset.look === "picked") host.instead();
        if (button.dataset.look === "picked" || button.dataset.action) sound("tap");
      });
      this.buttons.set(square, button);
    }
  }

  /** @param {Scene} scene */
  draw(scene) {
    for (const [square, button] of this.buttons) {
      const look = this.#assign(button, square, scene);
      // After a cancel, a keyboard user goes on from the fish that was put back.
      const isPutBack = button.dataset.look === "picked" && button.dataset.action;
      if (isPutBack && button.parentElement?.querySelector(":focus-visible")) button.focus();
      const name = SIGNS[look];
      button.dataset.look = look;
      render(button, html("span.fishy-name", square), name && sign(name));
    }
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {string} square
   * @param {Scene} scene
   * @returns {string} how the square should look
   */
  #assign(button, square, scene) {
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
}
