// The scenery under the map's controls: the hull, the walls, the interiors and the doors.

import { html, svg } from "/web/ui/dom.js";
import { picture } from "../art/pictures.js";
import { doorOf, ordinary } from "./corridors.js";
import { at, CANVAS, course, heading, middle, ROOM } from "./geometry.js";
import { exhausts, lightIn, spill } from "./lights.js";

/** @import {Children} from "/web/ui/dom.js" */
/** @import {Frame} from "../frame.js" */
/** @import {Point, ShipLayout} from "./geometry.js" */

const WALL = 7;
const CHAMFER = 11;

/** @type {(className: string, ...shapes: Children) => SVGElement} */
function plane(className, ...shapes) {
  const viewBox = `0 0 ${CANVAS.width} ${CANVAS.height}`;
  return svg("svg", { class: className, viewBox, "aria-hidden": "true" }, ...shapes);
}

/** @type {(className: string, d: string) => SVGElement} */
const path = (className, d) => svg("path", { class: className, d });

/** @param {Point[]} points */
const line = (points) => `M${points.join("L")}`;

/** @type {(frame: Frame, plan: ShipLayout) => HTMLElement} its planes, from the lowest */
export function deck(frame, plan) {
  const rooms = Object.entries(plan.rooms).map(([room, point]) => {
    return { room: Number(room), point, light: lightIn(frame, Number(room)) };
  });
  return html(
    "div.deck",
    { "aria-hidden": "true" },
    html("div.exhausts", exhausts(frame, plan)),
    html(
      "div.hull",
      { "data-board": frame.view.options.board },
      rooms.map(({ room, point, light }) => spill(frame, room, point, light)),
    ),
    plane("structure", structure(frame, plan)),
    html(
      "div.interiors",
      rooms.map(({ room, point, light }) => interior(frame, room, point, light)),
    ),
  );
}

/**
 * They lie over fire and noise, and so apart from the deck.
 * @type {(frame: Frame, plan: ShipLayout) => SVGElement}
 */
export function doors(frame, plan) {
  return plane(
    "doors",
    ordinary(frame).map((it) => door(frame, plan, it)),
  );
}

/** @type {(frame: Frame, plan: ShipLayout) => SVGElement[]} */
function structure(frame, plan) {
  const lines = (/** @type {string[]} */ all) => all.map((it) => line(course(plan, it))).join("");
  const corridors = lines(ordinary(frame));
  const noisy = lines(ordinary(frame).filter((it) => frame.view.noise.includes(it)));
  const ducts = plan.vents.map(([room, , point]) => line([plan.rooms[room], point])).join("");
  // The floors come last, and so cut a doorway through each room's wall.
  return [
    path("duct", ducts),
    path("duct-ribs", ducts),
    path("corridor-shadow", corridors),
    path("corridor-wall", corridors),
    path("corridor-ribs", corridors),
    path("room-wall", Object.values(plan.rooms).map(wallAround).join("")),
    path("floor-edge", corridors),
    path("floor", corridors),
    path("floor noisy", noisy),
    path("grating", corridors),
  ];
}

/** @param {Point} centre */
function wallAround([x, y]) {
  const [across, down] = [ROOM.width / 2 + WALL, ROOM.height / 2 + WALL];
  const [wide, tall, c] = [2 * (across - CHAMFER), 2 * (down - CHAMFER), CHAMFER];
  return (
    `M${x - across + c} ${y - down}h${wide}l${c} ${c}v${tall}l${-c} ${c}` +
    `h${-wide}l${-c} ${-c}v${-tall}z`
  );
}

/** @type {(frame: Frame, room: number, point: Point, light: string) => HTMLElement} */
function interior({ view }, room, point, light) {
  const slug = view.tiles[room];
  return html(
    "div.interior",
    { class: light, style: at(point) },
    html("div", { "data-piece": `interior ${room}` }, slug && picture("rooms", slug)),
  );
}

/**
 * An open door is out of sight, in the wall. The corridor's sign covers the middle of any door.
 * @type {(frame: Frame, plan: ShipLayout, corridor: string) => SVGElement | null}
 */
function door(frame, plan, corridor) {
  const state = doorOf(frame, corridor);
  if (!state) return null;
  const points = course(plan, corridor);
  const reach = /[ab]$/.test(corridor) ? 28 : 42;
  const torn = (/** @type {number} */ side) =>
    `M-10 ${side * reach}h20v${-side * 13}l-6 ${side * 4}l-4 ${-side * 12}l-5 ${side * 9}l-5 ${-side * 5}z`;
  const slab = `M-7 ${-reach}h14l5 6V${reach - 6}l-5 6h-14l-5-6V${6 - reach}z`;
  const teeth = `M-3 ${-reach}${"v7h6v7h-6".repeat(reach / 7)}`;
  const leaves =
    state === "closed"
      ? [path("door-leaf", slab), path("door-seam", teeth)]
      : [path("door-leaf destroyed", torn(1) + torn(-1))];
  const transform = `translate(${middle(points)}) rotate(${heading(points)})`;
  return svg("g", { transform }, leaves);
}
