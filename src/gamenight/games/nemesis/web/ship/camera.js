// Panning and zooming. Panning is the browser's own scrolling, so touch and focus need no help.

import { control, repeatable } from "/web/board/controls.js";
import { html } from "/web/ui/dom.js";
import { isInstant, isReduced } from "/web/ui/motion.js";
import { bareButton, mark } from "../pieces.js";
import { around, mostThatFit, nearestFirst, roomAt, zoomFor } from "./framing.js";
import { CANVAS, middle } from "./geometry.js";

/** @import {Box} from "./framing.js" */
/** @import {Point} from "./geometry.js" */

/** @typedef {() => Element[]} Finder pieces are redrawn, so they are found when they are needed */

// Below this, names are too small to read, so a small screen opens on a part of the ship.
const LEGIBLE = 0.41;
// Below this, the targets of two corridors can overlap.
const APART = 0.53;
const CLOSE_UP = 0.68;
const MOST = 1.8;
const DRAG_PX = 6;
const MARGIN_PX = 12;

const glide = () => (isInstant() || isReduced() ? "instant" : "smooth");

export class Camera {
  #zoom = 1;
  /** Until the viewer zooms, the ship keeps to the size that suits the screen. */
  isFree = false;
  #size = "";
  /** @type {Point} */
  #subject = [CANVAS.width / 2, CANVAS.height / 2];
  /** @type {Finder | null} the pieces that are to stay in view */
  #choices = null;
  /** @type {Finder | null} those that a hint leads to, which come first */
  #hinted = null;

  /** @param {HTMLElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    canvas.hidden = true; // until it has a zoom, or all of it would be laid out twice
    this.more = html("p.more", { hidden: true }, "Drag the ship for more choices");
    this.window = html("div.ship-viewport", html("div.extent", canvas));
    this.buttons = html(
      "div.zooms",
      this.#button("zoom-in", "Zoom in", () => this.#zoomBy(1.3)),
      this.#button("zoom-out", "Zoom out", () => this.#zoomBy(1 / 1.3)),
      this.#button("fit", "Fit the ship to the screen", () => this.#toggleFit()),
    );
    new ResizeObserver(() => this.settle()).observe(this.window);
    this.window.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    this.#dragWithTheMouse();
    this.#pinch();
  }

  /** Call it after changing the layout, or the ship would be a frame late. */
  settle() {
    const size = `${this.window.clientWidth} ${this.window.clientHeight}`;
    if (size !== this.#size) this.#suit();
    this.#size = size;
  }

  /** Takes up the zoom that suits the screen, unless the viewer has chosen one. */
  #suit() {
    if (!this.window.clientWidth) return;
    if (this.canvas.hidden) this.#set(this.#usual());
    if (this.#choices || this.#hinted) return this.#frame("instant");
    if (this.isFree) return;
    this.#set(this.#usual());
    this.#centre(this.#subject, "instant");
  }

  #usual() {
    if (this.isFree) return this.#zoom;
    return this.#fit() < LEGIBLE ? CLOSE_UP : this.#fit();
  }

  /**
   * Keeps some pieces in view, even through a resize, until the camera follows something else.
   * @param {Finder} choices
   * @param {Point} [subject] if they cannot all be shown, those nearest to it are
   */
  reveal(choices, subject = this.#subject) {
    this.#subject = subject;
    this.#choices = choices;
    this.#hinted = null;
    this.#frame(glide());
  }

  /** @param {Finder} pieces are kept in view ahead of the other choices */
  revealHinted(pieces) {
    this.#hinted = pieces;
    this.#frame(glide());
  }

  /** @param {ScrollBehavior} behavior */
  #frame(behavior) {
    if (!this.window.clientWidth) return;
    const size = /** @type {Point} */ ([this.window.clientWidth, this.window.clientHeight]);
    const [hinted, choices] = [this.#hinted, this.#choices].map(
      (find) => find?.().map((it) => this.#boxOf(it)) ?? [],
    );
    const boxes = [...hinted, ...nearestFirst(choices, this.#subject)];
    const least = this.canvas.querySelector(".sign[data-action]") ? APART : LEGIBLE;
    const shown = mostThatFit(boxes, size, least);
    const box = around(mostThatFit([...shown, roomAt(this.#subject)], size, least));
    const zoom = Math.max(least, Math.min(this.#usual(), zoomFor(box, size, MARGIN_PX)));
    const isZooming = zoom !== this.#zoom;
    this.#set(zoom);
    this.#centre(middle(box), isZooming ? "instant" : behavior);
    this.more.hidden = shown.length === boxes.length;
  }

  /**
   * @param {Element} piece
   * @returns {Box}
   */
  #boxOf(piece) {
    const origin = this.canvas.getBoundingClientRect();
    const scale = origin.width / CANVAS.width;
    const { left, top, right, bottom } = piece.getBoundingClientRect();
    return [
      [(left - origin.left) / scale, (top - origin.top) / scale],
      [(right - origin.left) / scale, (bottom - origin.top) / scale],
    ];
  }

  /** @param {Point} point is brought into view, if it is near the edge or past it */
  follow(point) {
    this.#subject = point;
    this.#choices = null;
    this.#hinted = null;
    this.more.hidden = true;
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.window;
    const offX = Math.abs(point[0] * this.#zoom - scrollLeft - clientWidth / 2) / clientWidth;
    const offY = Math.abs(point[1] * this.#zoom - scrollTop - clientHeight / 2) / clientHeight;
    if (Math.max(offX, offY) < 0.05) return;
    this.#centre(point, glide());
  }

  /** @type {(point: Point, behavior: ScrollBehavior) => void} */
  #centre([x, y], behavior) {
    const { clientWidth, clientHeight } = this.window;
    const [left, top] = [x * this.#zoom - clientWidth / 2, y * this.#zoom - clientHeight / 2];
    this.window.scrollTo({ left, top, behavior });
  }

  #fit() {
    const { clientWidth, clientHeight } = this.window;
    return Math.min(clientWidth / CANVAS.width, clientHeight / CANVAS.height);
  }

  #toggleFit() {
    this.isFree = this.#zoom > this.#fit() && this.#fit() < LEGIBLE;
    this.more.hidden = true;
    if (this.isFree) this.#set(this.#fit());
    else this.#suit();
  }

  /** @param {number} zoom */
  #set(zoom) {
    this.#zoom = zoom;
    this.canvas.hidden = false;
    this.window.style.setProperty("--zoom", String(zoom));
  }

  /**
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [pivot] the place on the screen that stays still
   */
  #zoomBy(factor, pivot) {
    const frame = this.window.getBoundingClientRect();
    const x = pivot ? pivot.clientX - frame.left : frame.width / 2;
    const y = pivot ? pivot.clientY - frame.top : frame.height / 2;
    const { scrollLeft, scrollTop } = this.window;
    const zoom = Math.max(this.#fit(), Math.min(MOST, this.#zoom * factor));
    const grown = zoom / this.#zoom;
    this.isFree = true;
    this.more.hidden = true;
    this.#set(zoom);
    this.window.scrollTo((scrollLeft + x) * grown - x, (scrollTop + y) * grown - y);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.window.scrollLeft += event.deltaX;
    const strength = event.ctrlKey ? 100 : 500; // a trackpad's pinch comes with the Control key
    if (event.deltaY) this.#zoomBy(Math.exp(-event.deltaY / strength), event);
  }

  #dragWithTheMouse() {
    let [dragged, x, y] = [0, 0, 0];
    this.window.addEventListener("pointerdown", ({ clientX, clientY }) => {
      [dragged, x, y] = [0, clientX, clientY];
    });
    this.window.addEventListener("pointermove", ({ pointerType, buttons, clientX, clientY }) => {
      if (pointerType === "mouse" && buttons === 1) {
        dragged += Math.abs(x - clientX) + Math.abs(y - clientY);
        this.window.scrollBy(x - clientX, y - clientY);
      }
      [x, y] = [clientX, clientY];
    });
    /** @param {MouseEvent} event a drag must not end by choosing the room that it began on */
    const swallow = (event) => event.detail && dragged > DRAG_PX && event.stopPropagation();
    this.window.addEventListener("click", swallow, true);
  }

  #pinch() {
    let before = 0;
    /** @param {TouchEvent} event */
    const onTouch = (event) => {
      if (event.touches.length !== 2) return;
      const [a, b] = event.touches;
      const apart = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
      const pivot = { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 };
      if (event.cancelable) event.preventDefault();
      if (event.type === "touchmove" && before) this.#zoomBy(apart / before, pivot);
      before = apart;
    };
    this.window.addEventListener("touchstart", onTouch, { passive: false });
    this.window.addEventListener("touchmove", onTouch, { passive: false });
  }

  /** @type {(slug: string, label: string, onclick: () => void) => HTMLElement} */
  #button(slug, label, onclick) {
    const button = repeatable(control(bareButton("tool", mark(slug)), label, slug));
    button.addEventListener("click", onclick);
    return button;
  }
}
