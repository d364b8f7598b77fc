// The table of a game that brings none: its view written out, and a button for each action.

import { offer } from "./controls.js";
import { capitalised, fill, html, svg } from "./dom.js";
import { pause } from "./motion.js";

/** @import {GameModule} from "./types.js" */

const COMMON = ["game", "seat", "asked"];

/** @type {Record<string, [colour: string, path: string] | undefined>} */
const PAWNS = {
  circle: ["#ff8a7a", "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18"],
  square: ["#7cc4ff", "M4 4h16v16H4z"],
  triangle: ["#8fe0a0", "M12 3l10 17H2z"],
  diamond: ["#ffc94d", "M12 2l9 10-9 10-9-10z"],
  star: ["#d3a6ff", "M12 2l3 7 7 .6-5.3 4.7 1.6 7.2L12 17.7l-6.3 3.8 1.6-7.2L2 9.6 9 9z"],
};

/**
 * @param {unknown} value
 * @returns {Element | string}
 */
function written(value) {
  if (value === null || (Array.isArray(value) && !value.length)) return "none";
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) {
    if (value.every((it) => typeof it !== "object")) return value.join(", ");
    return html(
      "ol",
      {},
      value.map((it) => html("li", {}, written(it))),
    );
  }
  const rows = Object.entries(value).flatMap(([key, it]) => [
    html("dt", {}, capitalised(key.replaceAll("_", " "))),
    html("dd", {}, written(it)),
  ]);
  return html("dl", {}, rows);
}

/** @type {GameModule} */
export default {
  cover: () => html("img", { class: "plain-cover", src: "/web/logo.svg", alt: "" }),
  pawn(name) {
    const [colour, d] = PAWNS[name] ?? ["#c9cfe6", "M4 4h16v16H4z"];
    return svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d, fill: colour }));
  },
  howTo: () => [],
  mount: (stage) => ({
    show({ view, actions }) {
      const facts = Object.entries(view).filter(([key]) => !COMMON.includes(key));
      const buttons = actions.map((it) => {
        return offer(html("button", { type: "button", class: "button" }, it.label), it);
      });
      const choices = html("div", { class: "buttons" }, buttons);
      const scrolling = { class: "plain", tabindex: 0, role: "region", "aria-label": "The table" };
      fill(stage, html("div", scrolling, choices, written(Object.fromEntries(facts))));
    },
    animate: () => pause(300),
  }),
};
