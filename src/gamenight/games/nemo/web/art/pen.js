// The few strokes that all the art is made of.

import { lettering } from "/web/board/drawing.js";
import { svg } from "/web/ui/dom.js";

/** @import {Children, Props} from "/web/ui/dom.js" */

export const INK = "#1c1b33";
export const CREAM = "#fff3d6";
export const OUTLINED = {
  stroke: INK,
  "stroke-width": 3,
  "stroke-linejoin": "round",
  "stroke-linecap": "round",
};

let ids = 0;

/** Art appears several times on a page, so each gradient needs an id of its own. */
export function freshId() {
  ids += 1;
  return `nemo-${ids}`;
}

/** @type {(viewBox: string, ...children: Children) => SVGSVGElement} */
export const picture = (viewBox, ...children) =>
  svg("svg", { viewBox, "aria-hidden": "true" }, ...children);

/** @type {(d: string, fill: string, props?: Props) => SVGElement} */
export const path = (d, fill, props) => svg("path", { d, fill, ...props });

/** @type {(d: string, stroke: string, width: number, props?: Props) => SVGElement} */
export const line = (d, stroke, width, props) =>
  path(d, "none", { ...OUTLINED, stroke, "stroke-width": width, ...props });

/** @type {(d: string, colour: string, width: number, edge?: string) => SVGElement[]} */
export const limb = (d, colour, width, edge = INK) => [
  line(d, edge, width + 6),
  line(d, colour, width),
];

/** @type {(cx: number, cy: number, r: number, fill: string, props?: Props) => SVGElement} */
export const dot = (cx, cy, r, fill, props) => svg("circle", { cx, cy, r, fill, ...props });

/** @type {(x: number, y: number, w: number, h: number, fill: string, props?: Props) => SVGElement} */
export const rect = (x, y, width, height, fill, props) =>
  svg("rect", { x, y, width, height, fill, ...props });

/**
 * A word on a sign, which must fit whatever font the device has.
 * @type {(y: number, size: number, width: number, fill: string, text: string) => SVGElement}
 */
export const signWriting = (y, size, width, fill, text) => {
  const word = lettering(0, y, size, fill, text);
  word.setAttribute("textLength", String(width));
  word.setAttribute("lengthAdjust", "spacingAndGlyphs");
  return word;
};

/**
 * @param {"linearGradient" | "radialGradient"} kind a linear one runs from top to bottom
 * @param {string[]} colours evenly spaced
 */
export function gradient(kind, colours) {
  const id = freshId();
  const stops = colours.map((colour, n) => {
    return svg("stop", { offset: n / (colours.length - 1), "stop-color": colour });
  });
  const direction = kind === "linearGradient" ? { x2: 0, y2: 1 } : {};
  return { element: svg(kind, { id, ...direction }, stops), paint: `url(#${id})` };
}

/** @param {number} n gives a number from 0 to 1 that looks random, and is the same each time */
export function scatter(n) {
  return Math.abs(Math.sin(n * 12.9898 + 4.1) * 43758.5453) % 1;
}
