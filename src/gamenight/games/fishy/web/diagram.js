// The pond, the spinner and the die that some house rules make, for the set-up page.

import { lettering, put } from "/web/board/drawing.js";
import { allSquares, locate } from "/web/board/grid.js";
import { html } from "/web/ui/dom.js";
import { render } from "/web/ui/render.js";
import { crocodileArt } from "./art/crocodile.js";
import { dialArt, faceArt } from "./art/dice.js";
import { COLOURS, fish } from "./art/fish.js";
import { framed, INK } from "./art/pen.js";
import { scenery } from "./art/scenery.js";
import { aboutSpinner } from "./words.js";

/** @import {RuleDiagram} from "/web/types.js" */
/** @import {Haul, View} from "./types.js" */

/** @returns {RuleDiagram} */
export function ruleDiagram() {
  const element = html("div.fishy-diagram", { role: "img" });
  /** @type {(rules: {fish: Haul}, view: View) => void} */
  const show = (rules, { pond, crocodile }) => {
    const water = scenery(pond);
    for (const square of allSquares(pond)) {
      const { x, y } = locate(pond, square);
      const art = square === crocodile ? crocodileArt() : lettering(0, 0, 36, INK, square);
      water.append(put(x * 100 + 50, y * 100 + 50, 0.9, art));
    }
    const faces = pond.die.map((it) => framed(faceArt(it, it === pond.steal_on)));
    const stock = COLOURS.filter((it) => rules.fish[it]).map((colour) => {
      return html("b", fish(colour, pond.points[colour]), `×${rules.fish[colour]}`);
    });
    const rows = [faces, stock].map((it) => html("p", it));
    render(element, water, html("div", framed(dialArt(pond.spinner)), rows));
    element.ariaLabel = `A pond of ${pond.width} by ${pond.height}. ${aboutSpinner(pond)}`;
  };
  return { element, show };
}
