// Keeping the play in view, on a board that is larger than its viewport.

import { html } from "../ui/dom.js";

// This many pixels of the board's rim can be out of view without hiding a square.
const RIM = 20;

export class Viewport {
  /** @type {Element | undefined} */
  #followed;
  #hasTold = false;

  /**
   * @param {string} name its class
   * @param {boolean} isLarge whether the board may need to pan
   * @param {Element} board
   * @param {(text: string) => void} explain
   */
  constructor(name, isLarge, board, explain) {
    this.explain = explain;
    this.isLarge = isLarge;
    this.element = html("div", { class: name }, html("div", board));
    this.element.classList.toggle("panning", isLarge);
    if (!isLarge) return;
    // The board takes its new size a moment after its viewport does.
    const observer = new ResizeObserver(() => this.#resized());
    for (const it of [this.element, board]) observer.observe(it);
  }

  /**
   * Pans to a square only if it is a new one, so the player can look elsewhere.
   * @param {Element | undefined} square
   */
  follow(square) {
    if (!this.isLarge || !square || square === this.#followed) return;
    this.#followed = square;
    this.#pan();
  }

  #resized() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    const isCut = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) > RIM;
    if (isCut && !this.#hasTold) this.explain("Drag the board to see the rest of it.");
    this.#hasTold ||= isCut;
    this.#pan();
  }

  #pan() {
    this.#followed?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
