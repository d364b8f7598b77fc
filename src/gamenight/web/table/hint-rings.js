// Rings over the controls that a hint leads to. They lie above the board, so games need no styles.

import { html } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { render } from "../ui/render.js";

/** @import {Board} from "../types.js" */

// Cards overlap, so a control counts as in view if any of these parts of its width is.
const PROBES = [0.5, 0.15, 0.85];

export class HintRings {
  element = html("div.hint-rings", { "aria-hidden": "true" });
  /** @type {Element | undefined} the control for the next step */
  #next;
  #frame = 0;

  /** @param {string} words the id of what describes the next step's control */
  constructor(words) {
    this.words = words;
  }

  /**
   * Rings a move's controls, and gives the one for its next step.
   * @param {string[]} steps
   * @param {Board} board
   * @param {Element} stage
   */
  show(steps, board, stage) {
    const plainly = `[data-action="${CSS.escape(steps[0])}"]`;
    const find = () => board.controlsFor?.(steps) ?? [stage.querySelector(plainly)];
    board.suggest?.(steps);
    const [next] = find();
    next?.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#follow(find);
    return next;
  }

  /**
   * Boards redraw, pan and zoom, so the controls are found again for every frame.
   * @param {() => (Element | null | undefined)[]} find the next step's control, then any later ones
   */
  #follow(find) {
    cancelAnimationFrame(this.#frame);
    this.#draw(find());
    this.#frame = requestAnimationFrame(() => this.#follow(find));
  }

  stop() {
    cancelAnimationFrame(this.#frame);
    this.#draw([]);
  }

  /** @param {(Element | null | undefined)[]} controls */
  #draw(controls) {
    const { element } = this;
    this.#describe(controls[0] ?? undefined);
    const origin = element.getBoundingClientRect();
    const boxes = controls.map((it) => it && boxInView(it));
    const rings = boxes.map((box, at) => {
      const style = box && {
        left: `${box.left - origin.left}px`,
        top: `${box.top - origin.top}px`,
        width: `${box.width}px`,
        height: `${box.height}px`,
      };
      return html("div", { hidden: !box, style }, !at && icon("hint"));
    });
    render(element, rings);
  }

  /** @param {Element | undefined} next */
  #describe(next) {
    if (next === this.#next && next?.hasAttribute("aria-describedby")) return;
    this.#next?.removeAttribute("aria-describedby");
    next?.setAttribute("aria-describedby", this.words);
    this.#next = next;
  }
}

/**
 * The element's box, or null if it is hidden, covered or scrolled away.
 * @param {Element} element
 */
function boxInView(element) {
  const box = element.getBoundingClientRect();
  const owner = element.closest("[data-key]") ?? element;
  const isInView = PROBES.some((share) => {
    const [x, y] = [box.left + box.width * share, box.top + box.height / 2];
    return owner.contains(document.elementFromPoint(x, y));
  });
  return box.width && isInView ? box : null;
}
