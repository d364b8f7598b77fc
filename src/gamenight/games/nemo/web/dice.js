// The two dice. They keep their last faces between turns, as real ones do.

import { control, explained } from "/web/board/controls.js";
import { put } from "/web/board/drawing.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { finger, framed, moveDie, tileDie } from "./art/props.js";

/** @import {Layout, View} from "./types.js" */

/** @type {Record<string, string>} */
const TILE_FACES = {
  0: "lay no tiles",
  1: "lay a tile",
  2: "lay 2 tiles",
  X: "remove a tile",
  "1/X": "lay a tile, then remove another",
};
const BOUNCES = 4;

export class Dice {
  #dice = [0, 1].map(() => html("span.nemo-die"));
  element = html(
    "div.nemo-dice",
    this.#dice,
    html("span.nemo-finger", framed(put(-10, -40, 1.2, finger()))),
  );

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    this.#turnUp(layout.tile_die[1] ?? layout.tile_die[0], Math.max(...layout.move_die));
  }

  /** @param {View} view */
  draw({ tile_die, move_die }) {
    const isRolled = tile_die !== null && move_die !== null;
    this.element.classList.toggle("unrolled", !isRolled);
    if (isRolled) this.#turnUp(tile_die, move_die);
    const swim = move_die ? `swim up to ${move_die}` : "no swimming";
    const text = isRolled
      ? `The Tile die says: ${TILE_FACES[tile_die]}. The Move die says: ${swim}.`
      : "The yellow die is for tiles, and the blue die is for swimming.";
    explained(this.element, text, "dice");
  }

  invite() {
    control(this.element, "Roll the dice", "dice");
  }

  /**
   * @param {string} tileFace
   * @param {number} moveFace
   */
  async tumble(tileFace, moveFace) {
    /** @type {<T>(faces: T[]) => T} */
    const any = (faces) => faces[Math.floor(Math.random() * faces.length)];
    this.element.classList.remove("unrolled");
    for (let left = BOUNCES - 1; left >= 0; left--) {
      if (left) this.#turnUp(any(this.layout.tile_die), any(this.layout.move_die));
      else this.#turnUp(tileFace, moveFace);
      const bounces = this.#dice.map((die, n) => {
        const turned = (/** @type {number} */ quarters) =>
          `rotate(${(n ? 90 : -90) * quarters}deg)`;
        const frames = [
          { transform: turned(left + 1) },
          { transform: `translateY(${-8 - left * 9}%) ${turned(left + 0.5)} scale(0.85)` },
          { transform: turned(left) },
        ];
        return animate(die, frames, 170 - left * 20, "linear");
      });
      await Promise.all(bounces);
    }
  }

  /**
   * @param {string} tileFace
   * @param {number} moveFace
   */
  #turnUp(tileFace, moveFace) {
    render(this.#dice[0], framed(tileDie(tileFace)));
    render(this.#dice[1], framed(moveDie(moveFace)));
  }
}
