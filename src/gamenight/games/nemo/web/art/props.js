// Dice, the box, and the signs on buttons. Each is 100 across, about the origin.

import { group, lettering, put, tilt } from "/web/board/drawing.js";
import { minnow } from "./ocean.js";
import { CREAM, dot, INK, limb, line, OUTLINED, path, picture, rect } from "./pen.js";
import { tile } from "./pipes.js";

/** @import {Children} from "/web/ui/dom.js" */

/** @type {(...art: Children) => SVGSVGElement} */
export const framed = (...art) => picture("-52 -52 104 104", ...art);

export const cross = () => group({}, limb("M-26-26 26 26M26-26-26 26", "#e8352e", 13, "#fff"));

/** @param {string} colour */
export const tick = (colour) => line("M-26 2-8 21 27-20", colour, 15);

/** @param {string} colour */
export const turnArrow = (colour) =>
  group(
    {},
    line("M27 14A30 30 0 1 1 17-25", colour, 11),
    line("M33-35 34-8 8-11z", colour, 5, { fill: colour }),
  );

/** An anchor, for staying put. */
export const anchor = () =>
  group(
    {},
    line("M0-20v52M-15-8h30M-29 10C-26 38 26 38 29 10M-35 17l6-9 9 6M35 17l-6-9-9 6", INK, 8),
    dot(0, -29, 8, "none", { stroke: INK, "stroke-width": 7 }),
  );

/** A hand that points at the origin. */
export const finger = () =>
  tilt(
    -22,
    path(
      "M-7 34V5c0-9 14-9 14 0v17c3-5 11-3 11 2 4-4 11-1 11 4 5-2 10 1 10 6 0 14-2 22-7 30H0c-6-8-14-16-20-27-3-7 6-11 13-3z",
      "#fff",
      { ...OUTLINED, "stroke-width": 4 },
    ),
  );

export const robot = () =>
  group(
    {},
    line("M0-22v-14M-44 2v14M44 2v14", CREAM, 8),
    dot(0, -39, 8, CREAM),
    rect(-35, -22, 70, 60, CREAM, { rx: 14 }),
    dot(-15, 2, 8, INK),
    dot(15, 2, 8, INK),
    line("M-12 23h24", INK, 6),
  );

/** @type {(top: string, edge: string, ...face: Children) => SVGElement} */
const cube = (top, edge, ...face) =>
  group(
    {},
    rect(-47, -47, 94, 96, edge, { ...OUTLINED, rx: 20 }),
    rect(-44.5, -45, 89, 84, top, { rx: 17 }),
    line("M-37-24q0-13 13-14", "#ffffffa0", 3.5),
    put(0, -3, 1, ...face),
  );

/** @param {string} face */
export function tileDie(face) {
  const struck = () => [tile("NS"), put(0, 0, 1.3, cross())];
  /** @type {Record<string, () => SVGElement[]>} */
  const faces = {
    0: () => [lettering(0, 0, 58, "#7a4a1e", 0)],
    1: () => [put(0, 0, 0.6, tile("ES"))],
    2: () => [put(-16, -14, 0.44, tile("ES")), put(16, 14, 0.44, tile("NW"))],
    X: () => [put(0, 0, 0.58, struck())],
    "1/X": () => [put(-18, -16, 0.42, tile("ES")), put(18, 16, 0.4, struck())],
  };
  return cube("#ffdf8a", "#d99a2b", faces[face]());
}

/** Where the fish go on each face of the Move die, as x and y in turn. */
const PIPS = [
  [],
  [0, 0],
  [-14, -16, 14, 16],
  [-18, -24, 0, 0, 18, 24],
  [-20, -17, 20, -17, -20, 17, 20, 17],
];

/** @param {number} steps a fish for each, to count */
export function moveDie(steps) {
  const pips = PIPS[steps] ?? [];
  const size = [0, 1.9, 1.4, 1.15, 1.08][steps];
  const fish = pips.flatMap((x, n) => {
    return n % 2 ? [] : [put(x + 1, pips[n + 1], size, minnow("#fff"), dot(8, -1.5, 1.7, INK))];
  });
  return cube("#1479c9", "#0b4a8a", fish.length ? fish : lettering(0, 0, 58, "#fff", steps));
}

/** @param {number} count of the tiles in it */
export function box(count) {
  const peeping = [
    put(-20, -14, 0.42, tilt(-16, tile("ES"))),
    put(20, -13, 0.42, tilt(14, tile("ESW"))),
    put(0, -22, 0.42, tilt(-3, tile("NS"))),
  ];
  return group(
    {},
    path("M-44-4l7-14h74l7 14z", "#5c3418", OUTLINED),
    peeping.slice(0, count),
    path("M-44-4h88l-3 48h-82z", "#b9773a", OUTLINED),
    line("M-42 11h84M-41 28h82", "#8a5226", 2),
    rect(-27, 3, 54, 34, CREAM, { ...OUTLINED, rx: 8 }),
    lettering(0, 20, count > 99 ? 21 : 28, INK, count),
  );
}
