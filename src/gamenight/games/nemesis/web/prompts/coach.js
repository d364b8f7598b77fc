// The words of the guided game.

import { fill, html } from "/web/dom.js";

/** @import {Beat} from "/web/types.js" */

export class Coach {
  element = html("div", { class: "coach", role: "status" });

  /** @param {Beat | null} [beat] */
  show(beat) {
    if (!beat) return fill(this.element);
    // Left alone while it stays the same, so that a screen reader says it once.
    if (this.element.lastChild?.textContent === beat.text) return;
    const place = html("small", {}, `${beat.number} of ${beat.of}`);
    fill(this.element, html("strong", {}, place, beat.title), html("p", {}, beat.text));
  }
}
