// The shapes that all the art is made of: flat colours inside one dark outline. Nothing has an
// id, so a picture can appear any number of times on a page.

import { group, mirror } from "/web/board/drawing.js";
import { svg } from "/web/ui/dom.js";

/** @import {Child, Children, Props} from "/web/ui/dom.js" */

export const INK = "#22303a";
export const CREAM = "#fff8e4";
export const GOLD = "#ffd24a";

/** @type {(viewBox: string, ...parts: Children) => SVGSVGElement} */
export function picture(viewBox, ...parts) {
  const pen = { "stroke-linejoin": "round", "stroke-linecap": "round", "stroke-width": 2.4 };
  return svg("svg", { viewBox, "aria-hidden": "true", ...pen }, ...parts);
}

/** Something and its mirror image. @type {(draw: () => Child | Child[]) => SVGGElement} */
export const pair = (draw) => group({}, draw(), mirror(draw()));

/** @type {(...parts: Children) => SVGSVGElement} a picture 100 across, about the origin */
export const framed = (...parts) => picture("-50 -50 100 100", ...parts);

/** With an outline. @type {(d: string, fill: string, more?: Props) => SVGElement} */
export const shape = (d, fill, more) => svg("path", { d, fill, stroke: INK, ...more });

/** Without an outline. @type {(d: string, fill: string, opacity?: number) => SVGElement} */
export const patch = (d, fill, opacity) => svg("path", { d, fill, opacity });

/** @type {(d: string, stroke?: string, width?: number, more?: Props) => SVGElement} */
export const line = (d, stroke = INK, width = 2, more = {}) => {
  return svg("path", { d, fill: "none", stroke, "stroke-width": width, ...more });
};

/** The path of an ellipse. @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) => {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
};

/** A dark eye with a glint. @type {(x: number, y: number, r: number) => SVGElement[]} */
export const bead = (x, y, r) => [
  patch(oval(x, y, r), INK),
  patch(oval(x + r * 0.3, y - r * 0.35, r * 0.36), "#fff"),
];

/** @type {(x: number, y: number, r: number) => SVGElement[]} */
export const eye = (x, y, r) => [
  shape(oval(x, y, r), "#fff", { "stroke-width": 1.6 }),
  ...bead(x + r * 0.18, y, r * 0.6),
];
