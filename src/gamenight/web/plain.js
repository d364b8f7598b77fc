// The table of a game that brings none: its picture in text, and a button for each action.

import { offer } from "./controls.js";
import { fill, html, svg } from "./dom.js";
import { pause } from "./motion.js";

/** @import {GameModule} from "./types.js" */

/** @type {Record<string, [colour: string, path: string] | undefined>} */
const PAWNS = {
  circle: ["#ff8a7a", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18"],
  square: ["#7cc4ff", "M4 4h16v16H4z"],
  triangle: ["#8fe0a0", "M12 3l10 17H2z"],
  diamond: ["#ffc94d", "M12 2l9 10-9 10-9-10z"],
  star: ["#d3a6ff", "M12 2l3 7 7 .6-5.3 4.7 1.6 7.2L12 17.7l-6.3 3.8 1.6-7.2L2 9.6 9 9z"],
};

/** @type {GameModule} */
export default {
  cover: () => html("img", { class: "plain-cover", src: "/web/logo.svg", alt: "" }),
  pawn(name) {
    const [colour, d] = PAWNS[name] ?? ["#c9cfe6", "M4 4h16v16H4z"];
    return svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d, fill: colour }));
  },
  howTo: () => [],
  mount(stage) {
    const table = html("pre", { tabindex: 0, role: "region", "aria-label": "The table" });
    const choices = html("div", { class: "choices" });
    fill(stage, html("div", { class: "plain" }, table, choices));
    return {
      show({ picture, actions }) {
        // While events play there is no new picture, so the last one stays.
        if (picture) table.textContent = picture;
        const buttons = actions.map((it) => {
          return offer(html("button", { type: "button", class: "button" }, it.label), it);
        });
        fill(choices, buttons);
      },
      animate: () => pause(300),
    };
  },
};
