// Line icons on a grid of 24, in the colour of the text around them.

import { svg } from "/web/ui/dom.js";
import { ACTIONS } from "./glyphs/actions.js";
import { DICE, MARKS } from "./glyphs/marks.js";
import { PLACES } from "./glyphs/places.js";

/** @typedef {import("./glyphs/motifs.js").Drawing} Drawing */

const FAMILIES = { action: ACTIONS, place: PLACES, die: DICE, mark: MARKS };

/** @type {Drawing} */
const FALLBACK = { line: "M12 4l8 8-8 8-8-8z" };

/**
 * @param {keyof typeof FAMILIES} family
 * @param {string} slug
 */
export function glyph(family, slug) {
  const { body, line, solid } =
    FAMILIES[family][slug] ?? FAMILIES[family][slug.replace(/-\d$/, "")] ?? FALLBACK;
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
