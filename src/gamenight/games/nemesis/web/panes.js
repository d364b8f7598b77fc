// A phone shows the ship or my board, one at a time. A small one has a third pane for the rest.

import { control } from "/web/board/controls.js";
import { html } from "/web/ui/dom.js";
import { bareButton, mark } from "./pieces.js";

/** @import {Frame} from "./frame.js" */

/** @typedef {"ship" | "board" | "status"} Pane */

const ON_THE_SHIP = ["room", "corridor", "through", "pod", "intruder", "exit"];
const IN_THE_HAND = ["discard", "card", "intrude"];

export class Panes {
  /**
   * @param {HTMLElement} root
   * @param {() => void} onTurn the viewer has turned to a pane
   */
  constructor(root, onTurn) {
    this.root = root;
    this.onTurn = onTurn;
    this.tabs = [
      this.#tab("ship", "map", "The ship"),
      this.#tab("board", "hand", "My board"),
      this.#tab("status", "crew", "Status"),
    ];
    this.spare = html("div.spare-tab");
    this.element = html("nav.panes", { "aria-label": "Panes" }, this.tabs, this.spare);
    this.show("ship");
  }

  /**
   * Turns to the pane that the prompt is answered in.
   * @param {Frame} frame
   */
  suit({ choices, step }) {
    const offers = (/** @type {string} */ verb) => choices.withVerb(verb).length > 0;
    // A lesson may offer a card and nothing else, not even a pass.
    const isOnlyCards = step === "round" && offers("play") && !choices.has("pass");
    if (isOnlyCards || IN_THE_HAND.some(offers)) this.show("board");
    else if (step === "round" || ON_THE_SHIP.some(offers)) this.show("ship");
    else if (step && this.root.dataset.pane === "status") this.show("ship");
  }

  /** Leaves a pane that the layout no longer has. */
  resized() {
    if (this.root.matches("[data-pane=status]:not(.small-phone)")) this.show("ship");
  }

  /** @param {Pane} pane */
  show(pane) {
    this.root.dataset.pane = pane;
    for (const tab of this.tabs)
      tab.setAttribute("aria-pressed", String(tab.dataset.key === `pane ${pane}`));
  }

  /** @type {(pane: Pane, slug: string, name: string) => HTMLElement} */
  #tab(pane, slug, name) {
    const tab = control(bareButton("pane", mark(slug), name), name, `pane ${pane}`);
    tab.addEventListener("click", () => {
      this.show(pane);
      this.onTurn();
    });
    return tab;
  }
}
