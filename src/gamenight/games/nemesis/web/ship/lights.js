// The steady light that tells the state of the ship: the rooms' lamps, and the engines' exhaust.

import { html } from "/web/ui/dom.js";
import { at, CANVAS } from "./geometry.js";

/** @import {Frame} from "../frame.js" */
/** @import {Point, ShipLayout} from "./geometry.js" */

/** @type {(frame: Frame, room: number) => "burning" | "infested" | "unlit" | "lit" | "dim"} */
export function lightIn(frame, room) {
  if (frame.view.fire.includes(room)) return "burning";
  if (frame.intrudersIn(room).length) return "infested";
  if (!frame.view.explored.includes(room)) return "unlit";
  return frame.crewIn(room).length ? "lit" : "dim";
}

/**
 * What a room casts on the hull around it.
 * @type {(frame: Frame, room: number, point: Point, light: string) => HTMLElement}
 */
export function spill(frame, room, point, light) {
  const isNest = frame.view.tiles[room] === "nest" && frame.view.nest_eggs > 0;
  const isOvergrown = isNest || frame.intrudersIn(room).length > 0;
  return html("div.spill", {
    class: `${light} ${isOvergrown ? "overgrown" : ""}`,
    style: at(point),
  });
}

/**
 * An engine idles until this viewer knows whether it works.
 * @type {(frame: Frame, plan: ShipLayout) => HTMLElement[]}
 */
export function exhausts({ view }, { nozzles }) {
  return nozzles.map((point, engine) => {
    const style = { ...at(point), "max-width": `${CANVAS.width - point[0]}px` };
    return html("div.exhaust", { class: view.engines[engine], style });
  });
}
