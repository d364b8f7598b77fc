// Pipes, cut open so that the water shows. A space is 100 across, about the origin.

import { group, lettering, put, tilt, times } from "/web/board/drawing.js";
import { OFFSETS, SIDES } from "../geometry.js";
import { CREAM, dot, INK, line, OUTLINED, path, picture, rect, signWriting } from "./pen.js";

/** @typedef {"joined" | "open" | "outfall"} End an outfall gives onto the ocean */
/** @typedef {{wet?: boolean, ends?: Record<string, End>}} Plumbing */
/** @typedef {{wall: string, shine: string, flange: string, shade: string, bore: string}} Metal */

/** @type {Metal} */
const IRON = {
  wall: "#7d9ba0",
  shine: "#c3dad6",
  flange: "#9db8b9",
  shade: "#26343f",
  bore: "#425863",
};
/** @type {Metal} */
const COPPER = {
  wall: "#e27a33",
  shine: "#ffb677",
  flange: "#f2b33d",
  shade: "#3d1c14",
  bore: "#5c2d1b",
};
const WATER = "#4fd4ff";
const FOAM = "#c4f4ff";
const BUTT = { "stroke-linecap": "butt" };
const THIN = { ...OUTLINED, "stroke-width": 2.5 };

/**
 * The middle line of a pipe.
 * @param {string} shape
 * @param {(side: string) => number} reach
 */
function course(shape, reach) {
  /** @type {(side: string, far?: number) => string} */
  const out = (side, far = reach(side)) => OFFSETS[side].map((it) => it * far).join(" ");
  const [a, b] = shape;
  if (shape.length === 2) return `M${out(a)}L${out(a, 28)}Q0 0 ${out(b, 28)}L${out(b)}`;
  return [...shape].map((side) => `M${out(side, -1)}L${out(side)}`).join("");
}

/** @type {(side: string, ...art: SVGElement[]) => SVGElement} `art` is drawn for the north */
const facing = (side, ...art) => tilt(90 * SIDES.indexOf(side), ...art);

/** @type {(metal: Metal, y: number, half: number) => SVGElement} */
const flange = (metal, y, half) =>
  group(
    {},
    rect(-half, y, half * 2, 11, metal.flange, { ...THIN, rx: 3 }),
    dot(7 - half, y + 5.5, 2.3, INK),
    dot(half - 7, y + 5.5, 2.3, INK),
  );

/** @param {Metal} metal */
const brokenEnd = (metal) =>
  group(
    {},
    path("M-23-29v-14l5 4 4-9 5 9 6-4 5 5 6-7 5 6 5-7 5 5v12", metal.wall, THIN),
    path("M-13-28v-7l5 1 5-4 5 4 6-5 5 3v8z", metal.bore),
    line("M-17-29v-6M17-29v-7", metal.shine, 3, BUTT),
  );

const spill = () =>
  group(
    {},
    path("M-12-30c0-12-8-16-7-22 5-3 8 2 11 3 0-12 15-13 16 0 4-2 7-6 11-2 1 6-7 9-7 21z", WATER),
    line("M0-34v-15", FOAM, 4),
    dot(-15, -61, 3, WATER),
    dot(13, -62, 2.4, WATER),
  );

/**
 * @param {string} shape
 * @param {Metal} metal
 * @param {Plumbing} plumbing
 */
function pipe(shape, metal, { wet = false, ends = {} }) {
  const sides = [...shape];
  const isBroken = (/** @type {string} */ side) => metal === IRON && ends[side] === "open";
  const reach = (/** @type {string} */ side) => {
    return isBroken(side) ? 31 : ends[side] === "outfall" ? 66 : 50;
  };
  const d = course(shape, reach);
  // The bore runs on a little, over the outline of the neighbour's flange.
  const bore = course(shape, (side) => reach(side) + (ends[side] === "open" ? 0.6 : 2));
  const basin = (/** @type {number} */ r, /** @type {string} */ fill) => {
    return shape.length === 1 && dot(0, 0, r, fill);
  };
  /** @type {(side: string) => SVGElement} */
  const end = (side) =>
    facing(side, ends[side] === "outfall" ? flange(metal, -66, 35) : flange(metal, -50, 32));
  const bubbles = sides.map((side) => {
    return facing(side, dot(5, -24, 3.2, "#fff"), dot(-5, -33, 2, "#fff"));
  });
  const water = () =>
    group(
      { class: "nemo-water" },
      // Gives the flow a box to spread across that is the same for every shape.
      rect(-70, -70, 140, 140, "none"),
      sides.filter((side) => ends[side] === "open").map((side) => facing(side, spill())),
      line(bore, WATER, 24, BUTT),
      basin(25, WATER),
      line(bore, FOAM, 8, { ...BUTT, opacity: 0.7 }),
      bubbles,
    );
  return group(
    {},
    line(d, INK, 49, BUTT),
    basin(38, INK),
    line(d, metal.wall, 43, BUTT),
    basin(35, metal.wall),
    line(d, metal.shine, 37, BUTT),
    basin(32, metal.shine),
    line(d, metal.wall, 31, BUTT),
    sides.map((side) => (isBroken(side) ? facing(side, brokenEnd(metal)) : end(side))),
    line(bore, metal.shade, 27, BUTT),
    basin(27, metal.shade),
    line(bore, metal.bore, 18, BUTT),
    basin(22, metal.bore),
    wet && water(),
  );
}

/**
 * @param {string} shape with one opening, it is a START
 * @param {Plumbing} [plumbing]
 */
export function printedPipe(shape, plumbing = {}) {
  const sign = [
    rect(-35, 28, 70, 20, "#1c7a4d", { ...THIN, rx: 6 }),
    signWriting(38, 15, 56, "#fff", "START"),
  ];
  return group({}, pipe(shape, IRON, plumbing), shape.length === 1 && group({}, sign));
}

/**
 * @param {string} shape
 * @param {Plumbing} [plumbing]
 * @param {number} [covers] tiles under it, whose edges show as steps
 */
export function tile(shape, plumbing = {}, covers = 0) {
  const steps = Math.min(covers, 3);
  const size = 95 - steps * (steps > 1 ? 5 : 8);
  /** @type {(n: number, fill: string) => SVGElement} */
  const card = (n, fill) => {
    const at = -47.5 + (n * (95 - size)) / (steps || 1);
    return rect(at, at, size, size, fill, { ...THIN, rx: 11 });
  };
  return group(
    {},
    times(steps, (n) => card(steps - n, n % 2 ? "#f0d9a8" : "#d9b77c")),
    card(0, "#d9b77c"),
    rect(-45.5, -46, size - 4, size - 8, CREAM, { rx: 9 }),
    pipe(shape, COPPER, plumbing),
  );
}

/** @param {string} shape */
export function tilePicture(shape) {
  return picture("-54 -54 108 108", tile(shape));
}

/** @param {number} height */
export function heightBadge(height) {
  return put(
    -31,
    -31,
    1,
    dot(0, 0, 17, INK, { stroke: CREAM, "stroke-width": 2.5 }),
    lettering(0, 0, height > 9 ? 19 : 25, "#fff", height),
  );
}
