// Pipes, cut open so that the water shows. A space is 100 across, about the origin.

import { SIDES } from "../geometry.js";
import {
  blob,
  CREAM,
  dot,
  group,
  INK,
  lettering,
  line,
  OUTLINED,
  picture,
  put,
  signWriting,
  slab,
  tilt,
} from "./pen.js";

/** @typedef {"joined" | "open" | "outfall"} End an outfall gives onto the ocean */
/** @typedef {{wet?: boolean, ends?: Record<string, End>}} Plumbing */
/** @typedef {{wall: string, shine: string, flange: string, bore: string}} Metal */

/** @type {Metal} */
const IRON = { wall: "#6f8c93", shine: "#b4cdcb", flange: "#8fabae", bore: "#1d2733" };
/** @type {Metal} */
const COPPER = { wall: "#d06a2c", shine: "#ffb677", flange: "#f2b33d", bore: "#4a2418" };
const WATER = "#4fd4ff";
const FOAM = "#c4f4ff";
const BUTT = { "stroke-linecap": "butt" };
const THIN = { ...OUTLINED, "stroke-width": 2.5 };

/** @type {Record<string, [number, number]>} */
const TOWARD = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

/**
 * The middle line of a pipe.
 * @param {string} shape
 * @param {(side: string) => number} reach
 */
function course(shape, reach) {
  /** @type {(side: string, far?: number) => string} */
  const out = (side, far = reach(side)) => TOWARD[side].map((it) => it * far).join(" ");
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
    slab(-half, y, half * 2, 11, metal.flange, { ...THIN, rx: 3 }),
    dot(7 - half, y + 5.5, 2.3, INK),
    dot(half - 7, y + 5.5, 2.3, INK),
  );

/** @param {Metal} metal */
const brokenEnd = (metal) =>
  group(
    {},
    blob("M-23-29v-14l5 4 4-9 5 9 6-4 5 5 6-7 5 6 5-7 5 5v12", metal.wall, THIN),
    blob("M-13-28v-7l5 1 5-4 5 4 6-5 5 3v8z", metal.bore),
    line("M-17-29v-6M17-29v-7", metal.shine, 3, BUTT),
  );

const spill = () =>
  group(
    {},
    blob("M-12-30c0-12-8-16-7-22 5-3 8 2 11 3 0-12 15-13 16 0 4-2 7-6 11-2 1 6-7 9-7 21z", WATER),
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
  const d = course(shape, (side) => (isBroken(side) ? 31 : ends[side] === "outfall" ? 66 : 50.6));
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
      slab(-70, -70, 140, 140, "none"),
      sides.filter((side) => ends[side] === "open").map((side) => facing(side, spill())),
      line(d, WATER, 24, BUTT),
      basin(25, WATER),
      line(d, FOAM, 8, { ...BUTT, opacity: 0.7 }),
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
    line(d, metal.bore, 27, BUTT),
    basin(27, metal.bore),
    wet && water(),
  );
}

/**
 * @param {string} shape with one opening, it is a START
 * @param {Plumbing} [plumbing]
 */
export function printedPipe(shape, plumbing = {}) {
  const sign = [
    slab(-35, 28, 70, 20, "#1c7a4d", { ...THIN, rx: 6 }),
    signWriting(38, 15, 56, "#fff", "START"),
  ];
  return group({}, pipe(shape, IRON, plumbing), shape.length === 1 && group({}, sign));
}

/** @param {string} fill */
const card = (fill) => slab(-47.5, -47.5, 95, 95, fill, { ...THIN, rx: 11 });

/**
 * @param {string} shape
 * @param {Plumbing} [plumbing]
 */
export function tile(shape, plumbing = {}) {
  return group(
    {},
    card("#d9b77c"),
    slab(-45, -45.5, 90, 86, CREAM, { rx: 9 }),
    [0, 90, 180, 270].map((degrees) => tilt(degrees, dot(37, 35, 2.6, "#d9b77c"))),
    pipe(shape, COPPER, plumbing),
  );
}

/** @param {string} shape */
export function tilePicture(shape) {
  return picture("-52 -52 104 104", tile(shape));
}

/** @param {number} count the covered tiles of a stack, askew so that their corners show */
export function covered(count) {
  const askew = [-7, 6, -13, 12].slice(0, count).reverse();
  return askew.map((degrees, n) => tilt(degrees, card(n % 2 ? "#e8cd98" : "#c9a366")));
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
