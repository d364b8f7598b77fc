// The fish in the pond, singly and in piles, and one of them swimming.

import { times } from "/web/board/drawing.js";
import { allSquares, locate, placed, shift } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { fish } from "./art/fish.js";

/** @import {Position} from "/web/board/grid.js" */
/** @import {Colour, Components, Scene} from "./types.js" */

// A deeper pile would spill out of its square. Its count tells the rest.
const MOST_DRAWN = 3;

export class Piles {
  #piles = html("div");
  element = html("div.fishy-piles", { "aria-hidden": "true" }, this.#piles);

  /** @param {Components} pond */
  constructor(pond) {
    this.pond = pond;
  }

  /** @param {Scene} scene */
  draw({ view }) {
    const piles = allSquares(this.pond).map((square) => {
      const pile = view.piles[square] ?? [];
      const { x, y } = locate(this.pond, square);
      const drawn = pile.slice(-MOST_DRAWN).map((colour, n, all) => {
        const depth = all.length - 1 - n;
        // Fish in a pile lie head to tail, so that each one shows.
        const facesLeft = (x * 3 + y * 5 + (x > y ? 1 : 0) + depth) % 2 === 1;
        const style = { "--depth": depth, "--of": all.length - 1 };
        return html(
          "span",
          { style },
          fish(colour, depth ? null : this.pond.points[colour], facesLeft),
        );
      });
      const count = pile.length > 1 && html("b.fishy-count", `×${pile.length}`);
      const props = {
        "data-pile": square,
        class: count && "fishy-heaped",
        style: placed({ x, y }),
      };
      const element = html("div.fishy-at.fishy-pile", props, drawn, count);
      element.classList.toggle("fishy-lifted", square === view.picked);
      return element;
    });
    render(this.#piles, piles);
  }

  /** Every fish rises to the surface, in a wave from one corner. */
  async surface() {
    const rising = allSquares(this.pond).map((square, n) => {
      const element = this.#piles.children[n];
      const { x, y } = locate(this.pond, square);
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
   * @param {Position[]} way
   */
  async swim(colour, way) {
    const [start, end] = [way[0], way.at(-1)];
    if (!start || !end) return;
    const facesLeft = end.x < start.x - 0.01;
    const body = fish(colour, this.pond.points[colour], facesLeft);
    const swimmer = html("div.fishy-at.fishy-swimmer", { style: placed(end) }, body);
    const frames = way.map((place, n) => {
      const climb = Math.sign(Math.round((way[n + 1] ?? place).y - (way[n - 1] ?? place).y));
      const tilt = n && n < way.length - 1 ? climb * (facesLeft ? -50 : 50) : 0;
      return { translate: shift(end, place), rotate: `${tilt}deg` };
    });
    const wiggle = times(way.length * 2, (n) => ({ rotate: n % 2 ? "9deg" : "-9deg" }));
    const ms = 140 + 80 * (way.length - 1);
    this.element.append(swimmer);
    this.ripple(start);
    await Promise.all([animate(swimmer, frames, ms), animate(body, wiggle, ms, "linear")]);
    swimmer.remove();
  }

  /** @param {Position} place */
  async ripple(place) {
    const ring = html("div.fishy-at.fishy-ripple", { style: placed(place) });
    this.element.prepend(ring);
    const spread = { scale: [0.3, 1.3], opacity: [1, 0] };
    await animate(ring, spread, 650, "ease-out");
    ring.remove();
  }
}
