// The pond, the spinner and the die that some house rules make, for the set-up page.

import { fill, html } from "/web/dom.js";
import { crocodileArt } from "./art/crocodile.js";
import { dialArt, faceArt } from "./art/dice.js";
import { COLOURS, fish } from "./art/fish.js";
import { at, lettering, picture } from "./art/ink.js";
import { scenery } from "./art/scenery.js";
import { placeOf, squaresOf } from "./compass.js";
import { aboutSpinner } from "./words.js";

/** @import {Sketch} from "/web/types.js" */
/** @import {Haul, View} from "./types.js" */

const FRAME = "-50 -50 100 100";

/** @returns {Sketch} */
export function sketch() {
  const element = html("div", { class: "fishy-sketch", role: "img" });
  /** @type {(rules: {fish: Haul}, view: View) => void} */
  const show = (rules, { pond, crocodile }) => {
    const water = scenery(pond);
    for (const square of squaresOf(pond)) {
      const { x, y } = placeOf(pond, square);
      const art = square === crocodile ? crocodileArt() : lettering(square, 0, 0, 36);
      water.append(at(x * 100 + 50, y * 100 + 50, 0.9, art));
    }
    const faces = pond.die.map((it) => picture(FRAME, faceArt(it, it === pond.steal_on)));
    const shoal = COLOURS.filter((it) => rules.fish[it]).map((colour) => {
      return html("b", {}, fish(colour, pond.points[colour]), `×${rules.fish[colour]}`);
    });
    const rows = [faces, shoal].map((it) => html("p", {}, it));
    fill(element, water, html("div", {}, picture(FRAME, dialArt(pond.spinner)), rows));
    element.ariaLabel = `A pond of ${pond.width} by ${pond.height}. ${aboutSpinner(pond)}`;
  };
  return { element, show };
}
