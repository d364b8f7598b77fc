// The pond and its banks, drawn to fit any number of squares. One square is 100 wide.

import { box, moved, put, tilt, times } from "/web/board/drawing.js";
import { BANK, dockPosition, SIDES } from "../geometry.js";
import { line, oval, patch, picture, shape } from "./pen.js";
import { bush, dragonfly, flowers, lily, lilyPad, reeds, stones, toadstools } from "./plants.js";
import { dockArt } from "./props.js";

/** @import {Components} from "../types.js" */

/** A number from 0 to 1 that looks random, and is the same on every visit. @param {number} n */
function scatter(n) {
  const wave = Math.sin(n * 127.1 + 3.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/**
 * A wavering line round the squares.
 * @param {Components} pond
 * @param {number} gap the least distance that it keeps from them
 * @param {number} sway how much further it may stray
 */
function shore({ width, height }, gap, sway) {
  const [w, h] = [width * 100, height * 100];
  // Each edge's start, end and outward direction, as x and y.
  const edges = [
    [0, 0, w, 0, 0, -1],
    [w, 0, w, h, 1, 0],
    [w, h, 0, h, 0, 1],
    [0, h, 0, 0, -1, 0],
  ];
  const points = edges.flatMap(([x0, y0, x1, y1, dx, dy], edge) => {
    const count = Math.round(Math.hypot(x1 - x0, y1 - y0) / 75);
    return times(count + 1, (n) => {
      const along = 0.02 + (0.96 * n) / count;
      const out = gap + sway * (n % count ? scatter(edge * 17 + n) : 0.5);
      return { x: x0 + (x1 - x0) * along + dx * out, y: y0 + (y1 - y0) * along + dy * out };
    });
  });
  const curves = points.map((it, n) => {
    const next = points[(n + 1) % points.length] ?? it;
    return { bend: `${it.x} ${it.y}`, end: `${(it.x + next.x) / 2} ${(it.y + next.y) / 2}` };
  });
  return `M${curves.at(-1)?.end}${curves.map(({ bend, end }) => `Q${bend} ${end}`).join("")}Z`;
}

/** @param {Components} pond */
function water(pond) {
  const { width, height } = pond;
  const squares = times(width * height, (n) => {
    const [x, y] = [(n % width) * 100, Math.floor(n / width) * 100];
    const [rx, ry] = [x + 14 + scatter(n) * 45, y + (n % 2 ? 13 : 84)];
    return [
      patch(box(x + 2.5, y + 2.5, 95, 95, 20), (x + y) % 200 ? "#72cdd3" : "#82d6d8"),
      line(`M${rx} ${ry}q4 4 8 0q4 4 8 0q4 4 8 0`, "#c4f1ee", 1.6, { opacity: 0.8 }),
    ];
  });
  return [
    patch(shore(pond, 30, 58), "#6aa945"),
    shape(shore(pond, 19, 50), "#ecd9a0", { stroke: "#c9ac6b", "stroke-width": 2 }),
    shape(shore(pond, 9, 42), "#9be0dc", { stroke: "#8a6a3c", "stroke-width": 3 }),
    line(shore(pond, 4, 40), "#f2fffb", 1.8, { "stroke-dasharray": "34 12 5 12 60 22" }),
    patch(shore(pond, 2, 24), "#58bcc8"),
    ...squares.flat(),
  ];
}

/** @param {Components} pond */
function banks(pond) {
  const [w, h] = [pond.width * 100, pond.height * 100];
  const docks = SIDES.map((side) => dockPosition(pond, side));
  /** @type {[x: number, y: number, size: number, art: SVGElement | SVGElement[]][]} */
  const things = [
    [-62, -56, 1.15, bush()],
    [w + 62, h + 56, 1.15, bush()],
    [w + 60, -62, 0.9, bush()],
    [-64, h + 62, 0.85, bush()],
    [-24, -8, 0.95, reeds()],
    [0.1 * w, -20, 0.85, reeds()],
    [0.24 * w, -58, 1, flowers("#fff")],
    [0.3 * w, -17, 0.7, lilyPad(200)],
    [0.7 * w, -52, 0.9, stones()],
    [0.82 * w, -18, 0.9, lilyPad(40)],
    [0.82 * w, -19, 0.8, lily()],
    [0.89 * w, -14, 0.6, lilyPad(160)],
    [0.88 * w, -60, 0.9, flowers("#ffd9ec")],
    [w + 30, 0.04 * h, 1.05, reeds()],
    [w + 62, 0.17 * h, 1, toadstools()],
    [w + 19, 0.27 * h, 0.8, lilyPad(120)],
    [w + 62, 0.33 * h, 0.9, flowers("#fff")],
    [w + 52, 0.69 * h, 0.95, stones()],
    [w + 17, 0.79 * h, 0.7, lilyPad(300)],
    [w + 38, 0.95 * h, 1.1, reeds()],
    [0.9 * w, h + 62, 0.95, reeds()],
    [0.76 * w, h + 19, 0.8, lilyPad(80)],
    [0.72 * w, h + 70, 0.9, flowers("#fff3a8")],
    [0.3 * w, h + 56, 0.9, stones()],
    [0.19 * w, h + 19, 0.9, lilyPad(250)],
    [0.19 * w, h + 18, 0.8, lily()],
    [0.12 * w, h + 15, 0.55, lilyPad(20)],
    [0.07 * w, h + 68, 1, toadstools()],
    [-32, h + 22, 1.1, reeds()],
    [-60, 0.83 * h, 1, flowers("#ffd9ec")],
    [-18, 0.72 * h, 0.75, lilyPad(140)],
    [-42, 0.33 * h, 1, reeds()],
    [-17, 0.15 * h, 0.7, lilyPad(330)],
    [-56, 0.1 * h, 0.9, tilt(35, dragonfly())],
  ];
  return things
    .filter(([x, y]) =>
      docks.every((it) => Math.hypot(it.x * 100 + 50 - x, it.y * 100 + 50 - y) > 80),
    )
    .map(([x, y, size, art]) => put(x, y, size, art));
}

/** Small pads where four squares meet, which is the only water that no fish needs. */
function pads(/** @type {Components} */ { width, height }) {
  return times((width - 1) * (height - 1), (n) => {
    const [x, y] = [(n % (width - 1)) * 100 + 100, Math.floor(n / (width - 1)) * 100 + 100];
    return n % 5 === 1 ? put(x, y, 0.5, lilyPad(n * 70)) : patch(oval(x, y, 2.2), "#c4f1ee");
  });
}

/** @param {Components} pond */
export function scenery(pond) {
  const edge = BANK * 100;
  const docks = SIDES.map((side, n) => {
    const { x, y } = dockPosition(pond, side, 0.5);
    return moved(`translate(${x * 100 + 50} ${y * 100 + 50}) rotate(${n * 90})`, dockArt());
  });
  const frame = `${-edge} ${-edge} ${pond.width * 100 + 2 * edge} ${pond.height * 100 + 2 * edge}`;
  const drawn = picture(frame, water(pond), pads(pond), banks(pond), docks);
  drawn.classList.add("fishy-scenery");
  return drawn;
}
