// The SVG shapes that the games' art shares.

import { svg } from "../ui/dom.js";

/** @import {Children, Props} from "../ui/dom.js" */

/** @type {(props: Props, ...parts: Children) => SVGGElement} */
export const group = (props, ...parts) => svg("g", props, ...parts);

/** @type {(transform: string, ...parts: Children) => SVGGElement} */
export const moved = (transform, ...parts) => group({ transform }, ...parts);

/** @type {(x: number, y: number, scale: number, ...parts: Children) => SVGGElement} */
export const put = (x, y, scale, ...parts) =>
  moved(`translate(${x} ${y}) scale(${scale})`, ...parts);

/** @type {(degrees: number, ...parts: Children) => SVGGElement} */
export const tilt = (degrees, ...parts) => moved(`rotate(${degrees})`, ...parts);

/** @type {(...parts: Children) => SVGGElement} */
export const mirror = (...parts) => moved("scale(-1 1)", ...parts);

/** @type {(x: number, y: number, size: number, fill: string, text: string | number) => SVGElement} */
export function lettering(x, y, size, fill, text) {
  const font = { "font-size": size, "font-weight": 800, "text-anchor": "middle" };
  return svg("text", { x, y: y + size * 0.36, fill, ...font }, text);
}

/** @type {(x: number, y: number, width: number, height: number, radius?: number) => string} */
export function box(x, y, width, height, r = 1.5) {
  const [w, h, arc] = [width - 2 * r, height - 2 * r, `a${r} ${r} 0 0 1`];
  const right = `h${w}${arc} ${r} ${r}v${h}${arc} ${-r} ${r}`;
  return `M${x + r} ${y}${right}h${-w}${arc} ${-r} ${-r}v${-h}${arc} ${r} ${-r}z`;
}

/** @type {<T>(count: number, make: (n: number) => T) => T[]} */
export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
