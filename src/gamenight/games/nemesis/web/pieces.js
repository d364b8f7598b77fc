// The small pieces that appear all over the table.

import { html, svg } from "/web/dom.js";
import { face } from "./art/crew.js";
import { glyph } from "./art/glyphs.js";
import { silhouette } from "./art/intruders.js";
import { kindOf } from "./words.js";

/** @import {Child} from "/web/dom.js" */
/** @import {Frame} from "./frame.js" */

/** @type {Record<string, {name: string, colour: string, d: string}>} */
const PAWNS = {
  circle: { name: "Coral", colour: "#ff8a7a", d: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18" },
  square: { name: "Sky", colour: "#7cc4ff", d: "M4 4h16v16H4z" },
  triangle: { name: "Jade", colour: "#6fe0b0", d: "M12 3l10 17H2z" },
  diamond: { name: "Amber", colour: "#ffc24d", d: "M12 2l9 10-9 10-9-10z" },
  star: {
    name: "Violet",
    colour: "#d3a6ff",
    d: "M12 2l3 7 7 .6-5.3 4.7 1.6 7.2L12 17.7l-6.3 3.8 1.6-7.2L2 9.6 9 9z",
  },
};

/** @param {string} name */
export const pawnOf = (name) => PAWNS[name] ?? PAWNS.circle;

/** @param {string} name */
export function pawn(name) {
  const { colour, d } = pawnOf(name);
  const shape = svg("path", { d, fill: colour, stroke: "#070b12", "stroke-width": 2 });
  return svg("svg", { class: "pawn", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}

/** @param {string} slug */
export const mark = (slug) => glyph("mark", slug);

/** @type {(role: string | null, name: string) => HTMLElement} */
export function bust(role, name) {
  const style = { "--pawn": pawnOf(name).colour };
  return html("span", { class: "bust", style }, face(role), pawn(name));
}

/** @type {(frame: Frame, seat: number) => HTMLElement} */
export function crewToken({ view, seats }, seat) {
  const { role, status } = view.crew[seat];
  const token = bust(role, seats[seat].pawn);
  token.classList.add(status);
  token.dataset.piece = `seat ${seat}`;
  return token;
}

/** @type {(frame: Frame, intruder: string) => HTMLElement} */
export function intruderToken({ view }, intruder) {
  const injuries = view.injuries[intruder];
  return html(
    "span",
    { class: `intruder ${kindOf(intruder)}`, "data-piece": intruder },
    silhouette(kindOf(intruder)),
    Boolean(injuries) && html("b", { class: "injuries" }, injuries),
  );
}

/** @param {string} shown a face of the noise die or the combat die */
export function die(shown) {
  return html("span", { class: "die" }, /\d/.test(shown) ? shown : glyph("die", shown));
}

/** @type {(lit: number, of: number) => HTMLElement} */
export function pips(lit, of) {
  const all = Array.from({ length: of }, (_, at) => html("i", { class: at < lit ? "lit" : null }));
  return html("span", { class: "pips" }, all);
}

/** @param {string | null} condition */
export function engineMark(condition) {
  const slug = { working: "yes", damaged: "no" }[condition ?? ""] ?? "unknown";
  return html("span", { class: `tick ${slug}` }, mark(slug));
}

/** @param {number} cards */
export const price = (cards) => html("span", { class: "price" }, cards);

/**
 * A line of a list, led by a picture.
 * @type {(picture: Element, ...text: (Child | Child[])[]) => HTMLElement}
 */
export function fact(picture, ...text) {
  return html("li", {}, picture, html("span", {}, ...text));
}

/** @param {(Child | Child[])[]} lines */
export function facts(...lines) {
  const shown = lines.flat().filter(Boolean);
  return shown.length > 0 && html("ul", { class: "facts" }, shown);
}

/** @type {(className: string, ...children: (Child | Child[])[]) => HTMLButtonElement} */
export function plate(className, ...children) {
  return html("button", { type: "button", class: className }, ...children);
}

/** @type {(picture: Child, caption?: string | false) => HTMLElement} */
export function exhibit(picture, caption) {
  return html("div", { class: "exhibit" }, picture, caption && html("p", {}, caption));
}

/** @param {string} kind */
export const creature = (kind) => html("span", { class: `intruder ${kind}` }, silhouette(kind));
