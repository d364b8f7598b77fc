// The fish in the pond, singly and in piles, and one of them swimming.

import { fill, html } from "/web/dom.js";
import { animate } from "/web/motion.js";
import { fish } from "./art/fish.js";
import { placed, placeOf, shift, squaresOf } from "./compass.js";

/** @import {Place} from "./compass.js" */
/** @import {Colour, Components, Scene} from "./types.js" */

// A deeper pile would spill out of its square. Its count tells the rest.
const MOST_DRAWN = 3;

export class Shoal {
  element = html("div", { class: "fishy-shoal", "aria-hidden": "true" });
  /** @type {Map<string, HTMLElement>} */
  #piles = new Map();

  /** @param {Components} pond */
  constructor(pond) {
    this.pond = pond;
    for (const square of squaresOf(pond)) {
      const style = placed(placeOf(pond, square));
      this.#piles.set(
        square,
        html("div", { class: "fishy-at fishy-pile", "data-pile": square, style }),
      );
    }
    fill(this.element, [...this.#piles.values()]);
  }

  /** @param {Scene} scene */
  draw({ view }) {
    for (const [square, element] of this.#piles) {
      const pile = view.piles[square] ?? [];
      element.classList.toggle("fishy-lifted", square === view.picked);
      if (element.dataset.look === pile.join()) continue;
      element.dataset.look = pile.join();
      const { x, y } = placeOf(this.pond, square);
      const drawn = pile.slice(-MOST_DRAWN).map((colour, n, all) => {
        const top = n === all.length - 1;
        // Fish in a pile lie head to tail, so that each one shows.
        const facesLeft = (x * 3 + y * 5 + (x > y ? 1 : 0) + all.length - 1 - n) % 2 === 1;
        const style = { "--depth": all.length - 1 - n, "--of": all.length - 1 };
        return html(
          "span",
          { style },
          fish(colour, top ? this.pond.points[colour] : null, facesLeft),
        );
      });
      element.classList.toggle("fishy-heaped", pile.length > 1);
      fill(
        element,
        drawn,
        pile.length > 1 && html("b", { class: "fishy-count" }, `×${pile.length}`),
      );
    }
  }

  /** Every fish rises to the surface, in a wave from one corner. */
  async surface() {
    const rising = [...this.#piles].map(([square, element]) => {
      const { x, y } = placeOf(this.pond, square);
      const from = (0.6 * (x + y)) / (this.pond.width + this.pond.height);
      const under = { scale: 0.2, opacity: 0 };
      const up = { scale: 1, opacity: 1 };
      const frames = [
        under,
        { ...under, offset: from },
        { ...up, scale: 1.15, offset: from + 0.25 },
      ];
      return animate(element, [...frames, { ...up, offset: from + 0.4 }, up], 1100, "linear");
    });
    await Promise.all(rising);
  }

  /**
   * Shows a fish that is in no pile on its way.
   * @param {Colour} colour
   * @param {Place[]} way
   */
  async swim(colour, way) {
    const [start, end] = [way[0], way.at(-1)];
    if (!start || !end) return;
    const facesLeft = end.x < start.x - 0.01;
    const body = fish(colour, this.pond.points[colour], facesLeft);
    const props = { class: "fishy-at fishy-swimmer", style: placed(end) };
    const swimmer = html("div", props, body);
    const frames = way.map((place, n) => {
      const climb = Math.sign(Math.round((way[n + 1] ?? place).y - (way[n - 1] ?? place).y));
      const tilt = n && n < way.length - 1 ? climb * (facesLeft ? -50 : 50) : 0;
      return { translate: shift(end, place), rotate: `${tilt}deg` };
    });
    const wiggle = Array.from({ length: way.length * 2 }, (_, n) => ({
      rotate: n % 2 ? "9deg" : "-9deg",
    }));
    const ms = 140 + 80 * (way.length - 1);
    this.element.append(swimmer);
    this.ripple(start);
    await Promise.all([animate(swimmer, frames, ms), animate(body, wiggle, ms, "linear")]);
    swimmer.remove();
  }

  /** @param {Place} place */
  async ripple(place) {
    const ring = html("div", { class: "fishy-at fishy-ripple", style: placed(place) });
    this.element.prepend(ring);
    await animate(
      ring,
      [
        { scale: 0.3, opacity: 1 },
        { scale: 1.3, opacity: 0 },
      ],
      650,
      "ease-out",
    );
    ring.remove();
  }
}
