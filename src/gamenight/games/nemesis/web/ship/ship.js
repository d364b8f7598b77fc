// The map: the ship's scenery, and the controls that lie over it.

import { html } from "/web/ui/dom.js";
import { animate } from "/web/ui/motion.js";
import { render } from "/web/ui/render.js";
import { pins } from "../talk/hearsay.js";
import { Camera } from "./camera.js";
import { signs } from "./corridors.js";
import { deck, doors } from "./deck.js";
import { Flicker } from "./flicker.js";
import { at, SHIP_LAYOUTS } from "./geometry.js";
import { bays } from "./pods.js";
import { roomOnMap } from "./rooms.js";

/** @import {Frame} from "../frame.js" */

const POINTING_MS = 8000;

export class Ship {
  #canvas = html("div.canvas");
  #pointers = html("div", { "aria-hidden": "true" });
  #flicker = new Flicker();
  #plan = SHIP_LAYOUTS.basic;
  camera = new Camera(this.#canvas);

  /** @param {Frame} frame */
  draw(frame) {
    const plan = SHIP_LAYOUTS[frame.view.options.board];
    this.#plan = plan;
    this.#flicker.draw(frame, plan);
    render(
      this.#canvas,
      deck(frame, plan),
      this.#flicker.element,
      html(
        "div.controls",
        doors(frame, plan),
        Object.entries(plan.rooms).map(([room, point]) => roomOnMap(frame, Number(room), point)),
        bays(frame, plan),
        signs(frame, plan),
        pins(frame, plan),
      ),
      this.#pointers,
    );
  }

  /** @param {number | null | undefined} room */
  look(room) {
    if (room) this.camera.follow(this.#plan.rooms[room]);
  }

  /**
   * Brings what can be chosen into view, together with the room that the choice is about.
   * @param {number | null | undefined} room
   */
  lookAtChoices(room) {
    const all = (/** @type {string} */ selector) => [...this.#canvas.querySelectorAll(selector)];
    const isAsked = all("[data-action]").length > 0;
    // A room that merely could be entered is no reason to undo the viewer's own zoom.
    const choices = isAsked || this.camera.isFree ? "[data-action]" : ".reachable, .aimed";
    if (!all(choices).length) return this.look(room);
    this.camera.reveal(() => all(choices), room ? this.#plan.rooms[room] : undefined);
  }

  /**
   * Slides a token that is already drawn in `room`.
   * @type {(piece: string, start: number, room: number) => Promise<void>}
   */
  async travel(piece, start, room) {
    const [token] = this.#pieces(piece);
    const [[x1, y1], [x2, y2]] = [this.#plan.rooms[start], this.#plan.rooms[room]];
    token?.closest(".room")?.classList.add("entered");
    const keyframes = [{ translate: `${x1 - x2}px ${y1 - y2}px` }, { translate: "0 0" }];
    if (token) await animate(token, keyframes, 650);
  }

  /** @type {(room: number, name: string) => void} */
  point(room, name) {
    const style = at(this.#plan.rooms[room]);
    const ring = html("div.pointing", { style }, html("span", name));
    this.#pointers.append(ring);
    this.look(room);
    setTimeout(() => ring.remove(), POINTING_MS);
  }

  /** @param {string[]} pieces */
  async pulse(...pieces) {
    const keyframes = [{ scale: 1 }, { scale: 1.35 }, { scale: 1 }];
    const found = pieces.flatMap((it) => this.#pieces(it));
    await Promise.all(found.map((it) => animate(it, keyframes, 600)));
  }

  /** @param {number} room its lamps stutter once, and come on */
  async lightUp(room) {
    const keyframes = { opacity: [0, 0.7, 0.15, 1], offset: [0, 0.2, 0.45, 1] };
    await Promise.all(this.#pieces(`interior ${room}`).map((it) => animate(it, keyframes, 900)));
  }

  /** @param {string} piece */
  #pieces(piece) {
    return [...this.#canvas.querySelectorAll(`[data-piece="${piece}"]`)];
  }
}
