// Line icons on a grid of 24, in the colour of the text around them.

import { svg } from "/web/ui/dom.js";
import { CARDS } from "./glyphs/cards.js";
import { ITEMS } from "./glyphs/items.js";
import { DICE, MARKS } from "./glyphs/marks.js";
import { PLACES, ROOMS } from "./glyphs/rooms.js";
import { ATTACKS, EVENTS, INTRUDER_CARDS, WEAKNESSES, WOUNDS } from "./glyphs/threats.js";

/** @typedef {import("./glyphs/motifs.js").Drawing} Drawing */

/** @type {Record<string, Record<string, Drawing>>} */
const FAMILIES = {
  room: ROOMS,
  card: CARDS,
  item: ITEMS,
  event: EVENTS,
  attack: ATTACKS,
  wound: WOUNDS,
  weakness: WEAKNESSES,
  "intruder-card": INTRUDER_CARDS,
  place: PLACES,
  die: DICE,
  mark: MARKS,
};

/** @type {Drawing} */
const FALLBACK = { line: "M12 4l8 8-8 8-8-8z" };

/**
 * Pieces that differ only by a value at the end of their names share a picture.
 * @param {string} family
 * @param {string} slug
 */
function drawing(family, slug) {
  const drawings = Object.hasOwn(FAMILIES, family) ? FAMILIES[family] : {};
  const name = [slug, String(slug).replace(/-(\d|r|any)$/, "")].find((it) =>
    Object.hasOwn(drawings, it),
  );
  return name === undefined ? undefined : drawings[name];
}

/**
 * @param {string} family
 * @param {string} slug
 */
export function glyph(family, slug) {
  const { body, line, solid } = drawing(family, slug) ?? FALLBACK;
  return svg(
    "svg",
    {
      class: "glyph",
      viewBox: "0 0 24 24",
      "aria-hidden": "true",
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 1.6,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    body && svg("path", { d: body, fill: "currentColor", "fill-opacity": 0.2 }),
    line && svg("path", { d: line }),
    solid &&
      svg("path", { d: solid, fill: "currentColor", "fill-rule": "evenodd", stroke: "none" }),
  );
}
