// A pile laid out fish by fish, when it is tapped, focused or picked.

import { locate } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { plainKey } from "/web/ui/keys.js";
import { render } from "/web/ui/render.js";
import { fish } from "./art/fish.js";

/** @import {Scene} from "./types.js" */

const FISH_WIDTH = 0.62;

export class OpenPile {
  // Screen readers get the same from the square's own words.
  element = html("div.fishy-open-pile", { "aria-hidden": "true" });
  /** @type {string | null} */
  #square = null;
  /** @type {Scene | null} */
  #scene = null;

  /** @param {HTMLElement} table where taps and the focus are watched */
  constructor(table) {
    /** @type {(event: Event) => HTMLElement | null} */
    const squareOf = ({ target }) =>
      target instanceof Element ? target.closest("[data-square]") : null;
    table.addEventListener("click", (event) => {
      const { square = null, action } = squareOf(event)?.dataset ?? {};
      this.#open(action || square === this.#square ? null : square);
    });
    table.addEventListener("focusin", (event) => {
      const button = squareOf(event);
      if (table.querySelector(":focus-visible")) this.#open(button?.dataset.square ?? null);
    });
    table.addEventListener("keydown", (event) => plainKey(event) === "Escape" && this.#open(null));
  }

  /** @param {Scene} scene */
  draw(scene) {
    this.#scene = scene;
    this.#open(null);
  }

  /** @param {string | null} wanted */
  #open(wanted) {
    if (!this.#scene) return;
    const { piles, pond, docks, player } = this.#scene.view;
    const picked = this.#scene.actions.length ? this.#scene.view.picked : null;
    const square = [wanted, picked].find((it) => it && (piles[it]?.length ?? 0) > 1);
    this.#square = wanted;
    if (!square) return render(this.element);

    const pile = [...(piles[square] ?? [])].reverse();
    const { x, y } = locate(pond, square);
    const width = Math.min(pile.length * FISH_WIDTH + 0.55, pond.width + 1);
    const [west, east] = [-0.7, pond.width + 0.7 - width];
    const above = Math.max(west, Math.min(x + 0.5 - width / 2, east));
    // While a fish is picked, it keeps to a bank, clear of every place where the fish could go.
    const bank = docks[player] === "north" ? pond.height + 0.04 : -0.74;
    const corner = x < pond.width / 2 ? west : east;
    const [left, top] = picked ? [corner, bank] : [above, y - 0.76];
    const style = { "--x": left, "--y": top, "--width": width, "--stem": x + 0.5 - left };
    const laidOut = pile.map((colour, n) => {
      return html("span", fish(colour, pond.points[colour]), n === 0 && html("small", "top"));
    });
    const props = { class: picked ? null : "fishy-pointing", style };
    render(this.element, html("div", props, html("b", square), laidOut));
  }
}
