// The crocodile as a piece: it turns, swims, bumps into the bank and snaps.

import { locate, placed, shift } from "/web/board/grid.js";
import { html, setStyle } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { sound } from "/web/ui/sound.js";
import { crocodileArt } from "./art/crocodile.js";
import { framed } from "./art/pen.js";
import { angleOf, beyond } from "./geometry.js";

/** @import {Components} from "./types.js" */

export class Crocodile {
  #art = framed(crocodileArt());
  #body = html("span", this.#art);
  element = html("div.fishy-at.fishy-crocodile", { "aria-hidden": "true" }, this.#body);
  #angle = 0;

  /** @param {Components} pond */
  constructor(pond) {
    this.pond = pond;
  }

  /**
   * @param {string} square
   * @param {string} heading
   */
  draw(square, heading) {
    setStyle(this.element, placed(locate(this.pond, square)));
    this.#angle = angleOf(heading);
    this.#body.style.rotate = `${this.#angle}deg`;
  }

  /**
   * @param {string} start
   * @param {string} end the same as `start` if the bank is in the way
   * @param {string} heading
   * @param {boolean} isHungry whether it arrives with its jaws open
   */
  async swim(start, end, heading, isHungry) {
    const turn = ((angleOf(heading) - this.#angle + 540) % 360) - 180;
    this.draw(end, heading);
    const [from, to] = [locate(this.pond, start), locate(this.pond, end)];
    const [before, after] = [`${this.#angle - turn}deg`, `${this.#angle}deg`];
    const waiting = { translate: shift(to, from) };
    const bump = start === end ? [{ translate: shift(to, beyond(to, heading, 0.22)) }] : [];
    const way = [waiting, { ...waiting, offset: turn ? 0.3 : 0 }, ...bump, { translate: "0 0" }];
    const swish = [0, 16, -20, 16, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
    const gape = [{ scale: "1 1" }, { scale: "1 0.3" }, { scale: "1 0.3" }];
    const turning = [{ rotate: before }, { rotate: after, offset: 0.4 }, { rotate: after }];
    await Promise.all([
      animate(this.#body, turning, 360),
      animate(this.element, way, 360),
      this.#move(".fishy-tail", swish, 360),
      isHungry && this.#move(".fishy-jaw", gape, 360),
    ]);
  }

  async snap() {
    sound("chomp");
    const bites = [0.3, 1, 0.4, 1].map((open) => ({ scale: `1 ${open}` }));
    await Promise.all([
      this.#move(".fishy-jaw", bites, 300),
      animate(this.#art, [{ scale: 1 }, { scale: 1.18, offset: 0.3 }, { scale: 1 }], 300),
    ]);
  }

  /** @type {(selector: string, keyframes: Keyframe[], ms: number) => Promise<void>} */
  async #move(selector, keyframes, ms) {
    const part = this.#art.querySelector(selector);
    if (part) await animate(part, keyframes, ms);
  }
}
