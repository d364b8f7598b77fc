// Fire, sparks and the pulse of noise, animated as a few cels that are shown in turn.
//
// Each cel is a layer that is painted once. A CSS animation would keep the compositor busy in every
// frame, and this wakes it four times a second. Nothing can then flash more than twice a second.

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
// When nothing has moved for this long, the flicker stops, to spare a battery.
const RESTS_AFTER_MS = 30_000;

export class Flicker {
  #cels = times(POSES, () => html("div.cel"));
  #shown = 0;
  #timer = 0;
  #stirredAt = 0;
  element = html("div.flicker", { "aria-hidden": "true" }, this.#cels);

  constructor() {
    this.#show(0);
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
    this.#show((this.#shown + 1) % POSES);
    if (Date.now() - this.#stirredAt > RESTS_AFTER_MS) return;
    this.#timer = setTimeout(() => this.#beat(), BEAT_MS);
  }

  /** @param {number} cel */
  #show(cel) {
    this.#cels[this.#shown].style.opacity = "0";
    // Chromium sorts the whole page into layers again when an opacity becomes exactly 1.
    this.#cels[cel].style.opacity = "0.99";
    this.#shown = cel;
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
