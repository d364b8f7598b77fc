// The few strokes that all the art is made of.

import { svg } from "/web/dom.js";

/** @import {Child, Props} from "/web/dom.js" */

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

/** @type {(viewBox: string, ...children: (Child | Child[])[]) => SVGSVGElement} */
export const picture = (viewBox, ...children) =>
  svg("svg", { viewBox, "aria-hidden": "true" }, ...children);

/** @type {(props: Props, ...children: (Child | Child[])[]) => SVGGElement} */
export const group = (props, ...children) => svg("g", props, ...children);

/** @type {(x: number, y: number, scale: number, ...children: (Child | Child[])[]) => SVGGElement} */
export const put = (x, y, scale, ...children) =>
  group({ transform: `translate(${x} ${y}) scale(${scale})` }, ...children);

/** @type {(degrees: number, ...children: (Child | Child[])[]) => SVGGElement} */
export const tilt = (degrees, ...children) =>
  group({ transform: `rotate(${degrees})` }, ...children);

/** @type {(...children: (Child | Child[])[]) => SVGGElement} */
export const mirror = (...children) => group({ transform: "scale(-1 1)" }, ...children);

/** @type {(d: string, fill: string, props?: Props) => SVGElement} */
export const blob = (d, fill, props) => svg("path", { d, fill, ...props });

/** @type {(d: string, stroke: string, width: number, props?: Props) => SVGElement} */
export const line = (d, stroke, width, props) =>
  blob(d, "none", {
    stroke,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    ...props,
  });

/** @type {(d: string, colour: string, width: number, edge?: string) => SVGElement[]} */
export const limb = (d, colour, width, edge = INK) => [
  line(d, edge, width + 6),
  line(d, colour, width),
];

/** @type {(cx: number, cy: number, r: number, fill: string, props?: Props) => SVGElement} */
export const dot = (cx, cy, r, fill, props) => svg("circle", { cx, cy, r, fill, ...props });

/** @type {(x: number, y: number, w: number, h: number, fill: string, props?: Props) => SVGElement} */
export const slab = (x, y, width, height, fill, props) =>
  svg("rect", { x, y, width, height, fill, ...props });

/** @type {(x: number, y: number, size: number, fill: string, text: string | number) => SVGElement} */
export const lettering = (x, y, size, fill, text) =>
  svg(
    "text",
    { x, y: y + size * 0.36, fill, "font-size": size, "font-weight": 800, "text-anchor": "middle" },
    text,
  );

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

/** @type {<T>(count: number, make: (n: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

/** @param {number} n gives a number from 0 to 1 that looks random, and is the same each time */
export function scatter(n) {
  return Math.abs(Math.sin(n * 12.9898 + 4.1) * 43758.5453) % 1;
}
