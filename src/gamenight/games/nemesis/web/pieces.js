// The small pieces that appear all over the table.

import { times } from "/web/board/drawing.js";
import { PAWN_SHAPES } from "/web/board/plain.js";
import { html, svg } from "/web/ui/dom.js";
import { glyph } from "./art/glyphs.js";
import { picture } from "./art/pictures.js";
import { kindOf } from "./words.js";

/** @import {Child, Children} from "/web/ui/dom.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Almanac, Marker} from "./types.js" */

// Sizes of intruder.
const [HUGE, LARGEST] = [3, 4];

/** @type {Record<string, {name: string, colour: string}>} */
const PAWNS = {
  circle: { name: "Coral", colour: "#ff8a7a" },
  square: { name: "Sky", colour: "#7cc4ff" },
  triangle: { name: "Jade", colour: "#6fe0b0" },
  diamond: { name: "Amber", colour: "#ffc24d" },
  star: { name: "Violet", colour: "#d3a6ff" },
  cross: { name: "Pearl", colour: "#e8ecf4" },
};

/** @param {string} name */
export const pawnOf = (name) => PAWNS[name] ?? PAWNS.circle;

/** @param {string} name */
export function pawn(name) {
  const { colour } = pawnOf(name);
  const d = PAWN_SHAPES[name in PAWNS ? name : "circle"];
  const shape = svg("path", { d, fill: colour, stroke: "#070b12", "stroke-width": 2 });
  return svg("svg", { class: "pawn", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}

/** @param {string} slug */
export const mark = (slug) => glyph("mark", slug);

/** @type {(sort: "markers" | "actions", name: string) => SVGSVGElement} */
function packIcon(sort, name) {
  const icon = picture(sort, name);
  icon.setAttribute("class", "glyph");
  return icon;
}

/** @param {Marker} marker */
export const markerIcon = ({ key }) => packIcon("markers", key);

/** @type {(almanac: Almanac, action: string) => SVGSVGElement} */
export function actionIcon({ basics }, action) {
  return basics[action]?.added ? packIcon("actions", action) : glyph("action", action);
}

/** @param {string} object on a room's floor, where a picture would be too small */
export const objectMark = (object) => mark(object.includes("corpse") ? "corpse" : object);

/** @param {string | null} role null until the seat has a character */
export const portrait = (role) => picture("characters", role ?? "plain");

/** @type {(role: string | null, name: string) => HTMLElement} */
export function avatar(role, name) {
  const style = { "--pawn": pawnOf(name).colour };
  return html("span.avatar", { style }, portrait(role), pawn(name));
}

/** @type {(frame: Frame, seat: number) => HTMLElement} */
export function crewToken({ view, seats }, seat) {
  const { role, status } = view.crew[seat];
  const token = avatar(role, seats[seat].pawn);
  token.classList.add(status);
  token.dataset.piece = `seat ${seat}`;
  return token;
}

/** @type {(frame: Frame, intruder: string) => HTMLElement} */
export function intruderToken({ view, almanac }, intruder) {
  const token = looming(almanac, kindOf(intruder));
  const injuries = view.injuries[intruder];
  if (injuries) token.append(html("b.injuries", injuries));
  token.dataset.piece = intruder;
  return token;
}

/** @param {string} shown a face of the noise die or the combat die */
export function die(shown) {
  return html("span.die", /\d/.test(shown) ? shown : glyph("die", shown));
}

/** @type {(lit: number, of: number) => HTMLElement} */
export function pips(lit, of) {
  const all = times(of, (at) => html("i", { class: at < lit ? "lit" : null }));
  return html("span.pips", all);
}

/** @param {string | null} condition */
export function engineMark(condition) {
  const slug = { working: "yes", damaged: "no" }[condition ?? ""] ?? "unknown";
  return html("span", { class: `tick ${slug}` }, mark(slug));
}

/** @param {number} cards */
export const price = (cards) => html("span.price", cards);

/**
 * A line of a list, led by a picture.
 * @type {(picture: Element, ...text: Children) => HTMLElement}
 */
export function fact(picture, ...text) {
  return html("li", picture, html("span", {}, ...text));
}

/** @param {Children} lines */
export function facts(...lines) {
  const shown = lines.flat().filter(Boolean);
  return shown.length > 0 && html("ul.facts", shown);
}

/** @type {(className: string, ...children: Children) => HTMLButtonElement} */
export function bareButton(className, ...children) {
  return html("button", { type: "button", class: className }, ...children);
}

/** @type {(picture: Child, caption?: string | false) => HTMLElement} */
export function captioned(picture, caption) {
  return html("div.captioned", picture, caption && html("p", caption));
}

/** @param {string} kind */
export const creature = (kind) => html("span.intruder", picture("intruders", kind));

/** It stands for the intruder player. @param {Almanac} almanac */
export const largestCreature = ({ kinds }) => creature(Object.keys(kinds).at(-1) ?? "");

/**
 * A creature that is drawn larger, the larger its kind.
 * @type {(almanac: Almanac, kind: string) => HTMLElement}
 */
export function looming({ kinds }, kind) {
  const { size } = kinds[kind];
  const props = { class: size >= HUGE && "huge", style: { "--size": Math.min(size, LARGEST) } };
  return html("span.intruder", props, picture("intruders", kind));
}
