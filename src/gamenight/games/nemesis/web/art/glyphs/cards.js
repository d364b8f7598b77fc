// Action cards, contamination and the basic actions.

import { box } from "/web/board/drawing.js";
import { dots, oval, placed, star } from "../pen.js";
import {
  BOLT,
  BULLET,
  COG,
  FLAME,
  GRUB,
  HAMMER,
  HEART,
  MASK,
  SCREEN,
  SHARED,
  SHIELD,
  STAND,
  WRENCH,
} from "./motifs.js";

const SAMPLE = star(12, 12, 9, 10, 7.6, 7.6);
const FOOTPRINT = "M12 3c3 0 4 3 4 6l-1 5H9L8 9c0-3 1-6 4-6zM9 17h6v1.5a3 3 0 0 1-6 0z";
const FOOTPRINTS = placed(FOOTPRINT, 7, 14.5, 0.78) + placed(FOOTPRINT, 17, 9, 0.78);

/** @type {Record<string, import("./motifs.js").Drawing>} */
export const CARDS = {
  search: {
    body: oval(10, 10, 7),
    line: "M6.5 10A3.5 3.5 0 0 1 10 6.5",
    solid: "M14 16l2-2 6.3 5.7-2.6 2.6z",
  },
  rest: { body: "M10 4a8.7 8.7 0 1 0 10 11.5A8.5 8.5 0 0 1 10 4z", line: "M15.5 4h5l-5 5.5h5" },
  demolition: { body: HAMMER, line: "M16 18l-.8 3M19.5 17.5l2 3M6 6.5 3 6M7 3.5l-1-1" },
  interruption: {
    body: "M7.5 13.5V5.5a1.5 1.5 0 0 1 3 0V4a1.5 1.5 0 0 1 3 0v1a1.5 1.5 0 0 1 3 0v2.5a1.5 1.5 0 0 1 3 0V15c0 4-2.5 6.5-6.3 6.5-3 0-4.7-1.3-6.2-3.5l-3.2-4.5c-1-1.8 1-3 2.3-1.6z",
    line: "M10.5 5.5V11M13.5 5v6M16.5 7.5v4",
  },
  "basic-repairs": { body: WRENCH },
  repairs: { body: WRENCH, line: "M5 2.5v5M2.5 5h5" },
  "fast-repairs": { body: WRENCH, solid: placed(BOLT, 5, 6, 0.5) },
  "computer-skills": { body: SCREEN, line: `${STAND}M6.5 7.5l3 2.7-3 2.7M12.5 13h4.5` },
  "suppressive-fire": {
    line: "M3 10l8-3.3M5 12h8M3 14l8 3.3",
    solid:
      "M13 4l4.5-1.8q2.5-.7 4.5 0-1 2-3 3L14.5 7.5zM15.5 10.2h4q2.2.3 3.8 1.8-1.6 1.5-3.8 1.8h-4zM13 20l4.5 1.8q2.5.7 4.5 0-1-2-3-3L14.5 16.5z",
  },
  reload: {
    body: oval(12, 12, 9.5),
    line: oval(12, 6.8, 1.6),
    solid: dots(2, 16.5, 9.4, 16.5, 14.6, 12, 17.2, 7.5, 14.6, 7.5, 9.4) + oval(12, 12, 0.9),
  },
  order: {
    body: "M3 9.5h4L16 4v15L7 14.5H3z",
    line: "M7 9.5v5L8.5 20.5h2.5l-1-4.5M19.5 11.5H22M19 7.5l2-1.5M19 15.5l2 1.5",
  },
  motivation: { body: "M5 15.5l7-3.5 7 3.5V21l-7-3.5L5 21z", solid: star(12, 6.3, 5, 5.5, 2.3) },
  piloting: {
    body: "M7 5H4C2 10 2 15 5.5 18.5h13C22 15 22 10 20 5h-3c1 3 1 6 0 8.5l-2.5-2h-5l-2.5 2C6 11 6 8 7 5z",
    solid: oval(12, 15, 1.6),
  },
  "knowledge-of-the-ship": {
    body: "M12 2l3.5 5v5l5.5 4v4.5l-6-1.5-1 2.5h-4L9 19l-6 1.5V16l5.5-4V7z",
    line: "M12 8v9M8.5 14h7",
  },
  "old-friend": { body: HEART, solid: placed(COG, 12, 12, 0.45) + oval(12, 12, 1.4) },
  intranet: {
    body: box(8, 2.5, 8, 6, 1) + box(2, 15.5, 8, 6, 1) + box(14, 15.5, 8, 6, 1),
    line: "M12 8.5V12M6 15.5V12h12v3.5",
  },
  "blocking-access": { body: SCREEN, line: `${STAND}M9 7.3l6 6M15 7.3l-6 6` },
  "risk-assessment": {
    body: box(4.5, 4, 15, 17.5),
    line: "M7.5 17l3-4.5 2.5 2.5 3.5-5.5",
    solid: box(8.5, 1.8, 7, 4.5, 1),
  },
  reconnaissance: {
    body: dots(4, 6.3, 16, 17.7, 16),
    line: "M2.6 14.5 6 5h3.5l.8 11M21.4 14.5 18 5h-3.5l-.8 11M10 10.5h4",
  },
  scavenging: {
    body: "M5 13h14v8H5z",
    line: "M5 13 2 10M19 13l3-3M10 16.5h4",
    solid: star(11, 6.5, 4, 5, 1.5) + star(17, 4.5, 4, 2.6, 0.9),
  },
  adrenaline: { body: HEART, line: "M1.5 12.5H8L10 9l3 7 2-3.5h7.5" },
  "covering-fire": { body: SHIELD, solid: placed(BULLET, 12, 11.5, 0.58) },
  "taking-aim": {
    line: "M2.5 8V2.5H8M16 2.5h5.5V8M21.5 16v5.5H16M8 21.5H2.5V16",
    solid: placed(MASK, 12, 12.3, 0.68),
  },
  "full-auto": {
    body: [5, 12, 19].map((y) => `M10 ${y - 2}h6.5q3 0 5.5 2-2.5 2-5.5 2H10z`).join(""),
    line: "M4 5h3M2 12h5M4 19h3",
  },
  "nerves-of-steel": {
    body: "M8 21.5v-4C2 13 4 2.5 12 2.5c4.5 0 7 3 7 6.5l2 4.5-2 .7V18h-4v3.5z",
    solid: placed(SHIELD, 11.5, 10, 0.45),
  },
  ingenuity: {
    body: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
    line: "M9.8 20.5h4.4",
    solid: placed(BOLT, 12, 9.7, 0.42),
  },
  pyrotechnics: {
    body: `${box(6, 13, 9, 8.5, 1)}M15 13l3.5-6.5 3 1.7L18 14.7z`,
    line: "M8 13v-1.5h5V13",
    solid: placed(FLAME, 10.3, 5.5, 0.45),
  },
  "technical-corridors": SHARED.vent,
  contamination: {
    body: SAMPLE,
    line: "M9.5 10a2.5 2.5 0 1 1 4 2c-1 .6-1.5 1-1.5 1.8",
    solid: oval(12, 16.5, 1.1),
  },
  clean: { body: oval(12, 12, 9), line: "M7.8 12.3l3 3 5.5-6.3" },
  infected: { body: SAMPLE, solid: placed(GRUB, 12, 12, 0.52) },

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
