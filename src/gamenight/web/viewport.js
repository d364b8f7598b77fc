// Keeping the play in view, on a board that is larger than its viewport.

import { html } from "./dom.js";

export class Viewport {
  /** @type {Element | undefined} */
  #followed;

  /**
   * @param {string} name its class
   * @param {boolean} isLarge whether the board may need to pan
   * @param {Element} board
   */
  constructor(name, isLarge, board) {
    this.isLarge = isLarge;
    this.element = html("div", { class: name }, html("div", {}, board));
    this.element.classList.toggle("panning", isLarge);
    // The device may be turned.
    if (isLarge) new ResizeObserver(() => this.#pan()).observe(this.element);
  }

  /** @param {Element | undefined} square only a new one pans, so the player can look elsewhere */
  follow(square) {
    if (!this.isLarge || !square || square === this.#followed) return;
    this.#followed = square;
    this.#pan();
  }

  #pan() {
    this.#followed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
