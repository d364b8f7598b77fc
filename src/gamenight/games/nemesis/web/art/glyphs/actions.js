// The basic actions.

import { box } from "/web/board/drawing.js";
import { oval, placed } from "../pen.js";
import { COG, SHARED } from "./motifs.js";

const FOOTPRINT = "M12 3c3 0 4 3 4 6l-1 5H9L8 9c0-3 1-6 4-6zM9 17h6v1.5a3 3 0 0 1-6 0z";
const FOOTPRINTS = placed(FOOTPRINT, 7, 14.5, 0.78) + placed(FOOTPRINT, 17, 9, 0.78);

/** @type {Record<string, import("./motifs.js").Drawing>} */
export const ACTIONS = {
  move: { body: "M3 9h9.5V4l9 8-9 8v-5H3z" },
  "careful-move": { body: FOOTPRINTS },
  shoot: SHARED.target,
  melee: {
    body: "M21.5 2.5c0 5-4 10-9.5 13.5l-3.5-3.5z",
    line: "M6.5 11l7 7",
    solid: "M8.3 13.7l2.5 2.5-5.5 5.5a1.77 1.77 0 0 1-2.5-2.5z",
  },
  "pick-up": { body: box(5, 14, 14, 7.5, 1), line: "M12 11V2.5M8 6.5l4-4 4 4M10 17h4" },
  trade: { body: "M4 5.5h11v-3l6 4.5-6 4.5v-3H4zM20 15.5H9v-3L3 17l6 4.5v-3h11z" },
  craft: {
    body: "M2 9.5h20v2.5c-4 0-6 1-6 3.5 0 2 1.5 2.5 3 3V21H7v-2.5c1.5-.5 3-1 3-3 0-1-.5-1.5-2-1.5-3 0-5-1.5-6-4.5z",
    line: "M13 6V2.5M9 6.5 7 4M17 6.5 19 4",
  },
  activate: { line: "M7.3 5.5a8.5 8.5 0 1 0 9.4 0", solid: box(10.6, 1.8, 2.8, 11, 1.4) },
  "room-action": {
    body: "M2 12l5-8.7h10l5 8.7-5 8.7H7z",
    solid: placed(COG, 12, 12, 0.56) + oval(12, 12, 1.8),
  },
  pass: { body: "M4.5 4.5 15 12 4.5 19.5z", solid: box(17.5, 4, 3, 16, 1) },
  drop: {
    body: box(5, 2.5, 14, 7.5, 1),
    line: "M12 13v5.5M8.5 15l3.5 3.5 3.5-3.5M4 21.5h16M10 5.5h4",
  },
};
