// Fire, sparks and the pulse of noise, animated as a few cels that are shown in turn.
//
// Each cel is a layer that is painted once. A CSS animation would keep the compositor busy in every
// frame. This wakes it at most four times a second, so nothing can flash more than twice a second.

import { times } from "/web/board/drawing.js";
import { html } from "/web/ui/dom.js";
import { isReduced } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { ordinary } from "./corridors.js";
import { at, course, heading, middle } from "./geometry.js";

/** @import {Frame} from "../frame.js" */
/** @import {Point, ShipLayout} from "./geometry.js" */

/** @typedef {{kind: string, point: Point, turn?: number}} Effect */

const POSES = 4;
const BEAT_MS = 250;
// Each beat costs a whole frame. So once nothing moves, they come in fits, and later they stop.
const FITFUL_AFTER_MS = 4000;
const FITFUL_MS = [1700, BEAT_MS, BEAT_MS, 2500, BEAT_MS];
const RESTS_AFTER_MS = 30_000;

export class Flicker {
  #cels = times(POSES, () => html("div.cel"));
  #beats = 0;
  #timer = 0;
  #stirredAt = 0;
  element = html("div.flicker", { "aria-hidden": "true" }, this.#cels);

  constructor() {
    this.#show();
    addEventListener("pointermove", () => this.#stir());
  }

  /** @type {(frame: Frame, plan: ShipLayout) => void} */
  draw(frame, plan) {
    const all = effects(frame, plan);
    for (const [cel, element] of this.#cels.entries()) {
      render(
        element,
        all.map((it) => posed(it, cel)),
      );
    }
    this.#stir();
  }

  #stir() {
    this.#stirredAt = Date.now();
    this.#timer ||= setTimeout(() => this.#beat(), BEAT_MS);
  }

  #beat() {
    this.#timer = 0;
    if (isReduced() || !this.element.isConnected || !this.#cels[0].firstChild) return;
    this.#beats++;
    this.#show();
    const still = Date.now() - this.#stirredAt;
    if (still > RESTS_AFTER_MS) return;
    const gap = still > FITFUL_AFTER_MS ? FITFUL_MS[this.#beats % FITFUL_MS.length] : BEAT_MS;
    this.#timer = setTimeout(() => this.#beat(), gap);
  }

  #show() {
    for (const [cel, { style }] of this.#cels.entries()) {
      // Chromium sorts the whole page into layers again when an opacity becomes exactly 1.
      style.opacity = cel === this.#beats % POSES ? "0.99" : "0";
    }
  }
}

/** @type {(frame: Frame, plan: ShipLayout) => Effect[]} */
function effects(frame, plan) {
  const { noise, fire, malfunctions } = frame.view;
  const noisy = ordinary(frame).filter((it) => noise.includes(it));
  return [
    ...noisy
      .map((it) => course(plan, it))
      .map((ends) => ({ kind: "ripples", point: middle(ends), turn: heading(ends) })),
    ...fire.map((room) => ({ kind: "flames", point: plan.rooms[room] })),
    ...malfunctions.map((room) => ({ kind: "sparks", point: plan.rooms[room] })),
  ];
}

/** @type {(effect: Effect, cel: number) => HTMLElement} */
function posed({ kind, point, turn = 0 }, cel) {
  // Its place sets how far ahead it is, so that neighbours do not move in step.
  const pose = (cel + Math.round(point[0] / 7 + point[1])) % POSES;
  const style = { ...at(point), rotate: `${turn}deg` };
  return html("div", { class: kind, style, "data-pose": pose, "data-row": `${kind} ${point}` });
}
