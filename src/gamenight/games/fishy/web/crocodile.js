// The crocodile as a piece: it turns, swims, bumps into the bank and snaps.

import { html } from "/web/dom.js";
import { animate } from "/web/motion.js";
import { sound } from "/web/sound.js";
import { crocodileArt } from "./art/crocodile.js";
import { picture } from "./art/ink.js";
import { angleOf, beyond, placed, placeOf, shift } from "./compass.js";

/** @import {Components} from "./types.js" */

export class Crocodile {
  #art = picture("-50 -50 100 100", crocodileArt());
  #body = html("span", {}, this.#art);
  element = html("div", { class: "fishy-at fishy-crocodile", "aria-hidden": "true" }, this.#body);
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
    for (const [name, value] of Object.entries(placed(placeOf(this.pond, square)))) {
      this.element.style.setProperty(name, value);
    }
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
    const [from, to] = [placeOf(this.pond, start), placeOf(this.pond, end)];
    const [before, after] = [`${this.#angle - turn}deg`, `${this.#angle}deg`];
    const waiting = { translate: shift(to, from) };
    const bump = start === end ? [{ translate: shift(to, beyond(to, heading, 0.22)) }] : [];
    const way = [waiting, { ...waiting, offset: turn ? 0.3 : 0 }, ...bump, { translate: "0 0" }];
    const swish = [0, 16, -20, 16, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
    const gape = [{ scale: "1 1" }, { scale: "1 0.3" }, { scale: "1 0.3" }];
    await Promise.all([
      animate(
        this.#body,
        [{ rotate: before }, { rotate: after, offset: 0.4 }, { rotate: after }],
        360,
      ),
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
