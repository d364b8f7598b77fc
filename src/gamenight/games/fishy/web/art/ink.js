// The pen that all the art is drawn with: flat colours inside one dark outline. Nothing has an
// id, so a picture can appear any number of times on a page.

import { svg } from "/web/dom.js";

/** @import {Child, Props} from "/web/dom.js" */
/** @typedef {(Child | Child[])[]} Parts */

export const INK = "#22303a";
export const CREAM = "#fff8e4";
export const GOLD = "#ffd24a";

/** @type {(viewBox: string, ...parts: Parts) => SVGSVGElement} */
export function picture(viewBox, ...parts) {
  const pen = { "stroke-linejoin": "round", "stroke-linecap": "round", "stroke-width": 2.4 };
  return svg("svg", { viewBox, "aria-hidden": "true", ...pen }, ...parts);
}

/** @type {(transform: string, ...parts: Parts) => SVGGElement} */
export const moved = (transform, ...parts) => svg("g", { transform }, ...parts);

/** @type {(x: number, y: number, scale: number, ...parts: Parts) => SVGGElement} */
export const at = (x, y, scale, ...parts) => {
  return moved(`translate(${x} ${y}) scale(${scale})`, ...parts);
};

/** Something and its mirror image. @type {(draw: () => Child | Child[]) => SVGGElement} */
export const pair = (draw) => svg("g", {}, draw(), moved("scale(-1 1)", draw()));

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

/** @type {(x: number, y: number, width: number, height: number, r: number) => string} */
export const slab = (x, y, width, height, r) => {
  const [w, h, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  const right = `h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}`;
  return `M${x + r} ${y}${right}h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}Z`;
};

/** @type {(text: string | number, x: number, y: number, size: number, fill?: string) => SVGElement} */
export const lettering = (text, x, y, size, fill = INK) => {
  const font = { "font-size": size, "font-weight": 800, "text-anchor": "middle" };
  return svg("text", { x, y: y + size * 0.36, fill, ...font }, text);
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
