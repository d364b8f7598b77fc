// Markers, counters, controls and the faces of the dice.

import { box } from "/web/board/drawing.js";
import { dots, oval, placed, star } from "../pen.js";
import {
  BULLET,
  BURST,
  CARD,
  CLAWS,
  COG,
  DROP,
  EYE,
  FLAME,
  GRUB,
  HEAD,
  KEYHOLE,
  MASK,
  PADLOCK,
  PERSON,
  POD,
  SCREEN,
  SHARED,
  SKULL,
  STAND,
} from "./motifs.js";

/** @typedef {import("./motifs.js").Drawing} Drawing */

const LENS = oval(10.5, 10.5, 7.5);
const SPEAKER = "M2.5 9h4L12 4v16l-5.5-5h-4z";
const EXCLAMATION = `M10.7 9h2.6l-.5 6h-1.6z${oval(12, 17.4, 1.2)}`;

/** @type {Record<string, Drawing>} */
export const DICE = {
  blank: { line: "M8 12h8" },
  small: {
    body: oval(12, 14, 3.3, 4),
    line: "M9 12 5.5 8 2.5 14M15 12l3.5-4 3 6M8.7 15 6 14.5 5 20M15.3 15l2.7-.5 1 5.5M10.5 10 10 7M13.5 10l.5-3",
  },
  adult: SHARED.intruder,
  hit: { solid: BURST },
  double: { solid: placed(BURST, 7.3, 7.5, 0.66) + placed(BURST, 16.7, 16.5, 0.66) },
  silence: { body: SPEAKER, line: "M16 9.2l5.5 5.6M21.5 9.2 16 14.8" },
  danger: { solid: CLAWS },
};

/** @type {Record<string, Drawing>} */
export const MARKS = {
  fire: { body: FLAME, solid: placed(DROP, 12.2, 17, 0.42) },
  malfunction: SHARED.malfunction,
  noise: {
    line: "M8 8a5.7 5.7 0 0 0 0 8M16 8a5.7 5.7 0 0 1 0 8M4.9 4.9a10 10 0 0 0 0 14.2M19.1 4.9a10 10 0 0 1 0 14.2",
    solid: oval(12, 12, 2.5),
  },
  door: { body: "M4 21V6.5L7.5 3h9L20 6.5V21z", line: "M12 3v6.5l-2 1.5v2.5l2 1.5v6M2 21h20" },
  "door-destroyed": {
    body: "M4 21V6.5L7.5 3H11L7.5 8l2 3L7 15l2 6zM20 21V6.5L16.5 3 14.5 8l3 3-2.5 4 2 6z",
    line: "M2 21h20",
    solid: "M11 17.5l2-1.5.7 3zM11.5 9.5l2 2-2 1.5z",
  },
  vent: SHARED.vent,
  computer: { body: SCREEN, line: `${STAND}M6.5 8h7M6.5 12h4` },
  slime: SHARED.slime,
  contamination: {
    body: star(12, 12, 9, 10, 7.6, 7.6),
    line: "M9.5 10a2.5 2.5 0 1 1 4 2c-1 .6-1.5 1-1.5 1.8",
    solid: oval(12, 16.5, 1.1),
  },
  larva: { solid: GRUB },
  "light-wound": { body: DROP },
  "serious-wound": {
    solid:
      "M10 21C5 17 1.5 13.3 1.5 9c0-5.5 6.5-7.5 9.5-3.5L8.5 10l3 3.5-2.5 3zM13.3 5.3C16.5 1.5 22.5 3.5 22.5 9c0 4.5-4 8.5-10.2 13l-.9-5.2 2.8-3.3-3.2-3.7z",
  },
  signal: SHARED.signal,
  ammo: { body: BULLET, line: "M8.5 10.5h7M8.5 18h7M7.5 21h9" },
  hand: { body: "M12 3l9.5 2.5L17.5 21 8 18.5z", line: "M9 4.5 2.5 6.5l4 14" },
  deck: {
    body: box(4, 6, 12, 15.5),
    line: "M8 2.5h9.5A2.5 2.5 0 0 1 20 5v13",
    solid: star(10, 13.7, 2, 4, 2.7),
  },
  discards: {
    body: box(6.5, 2.5, 11, 14.5),
    line: "M2.5 15v6h19v-6M12 6v7M9.5 10.5 12 13l2.5-2.5",
  },
  "first-player": { body: star(12, 12.8, 5, 10.3, 4.8) },
  passed: {
    body: oval(12, 12, 9.5),
    solid: box(8, 7.5, 2.8, 9, 0.8) + box(13.2, 7.5, 2.8, 9, 0.8),
  },
  time: { body: oval(12, 13.5, 8), line: "M12 9v4.5l3 2M9.5 2.2h5M12 2.2v3.3M18 7.5 19.5 6" },
  "self-destruct": {
    body: oval(10, 14.5, 7),
    line: "M14.5 9.5 17 7M6.5 14.5A3.5 3.5 0 0 1 10 11",
    solid: star(19, 5, 6, 4.5, 1.8),
  },
  destination: { body: oval(12, 12, 6.5), line: "M6 10C-2 16 2 19.5 13 14.5S26 4 16.5 7" },
  engine: SHARED.engine,
  pod: { body: POD, line: "M8 18.5 6 21.5M16 18.5l2 3M6 15h12", solid: oval(12, 10, 2.2) },
  locked: { body: PADLOCK, line: "M8 10.5V7a4 4 0 0 1 8 0v3.5", solid: KEYHOLE },
  unlocked: { line: `${box(2.5, 10.5, 14, 10.5, 2)}M13 10.5V6.5a4 4 0 0 1 8 0v2M9.5 14.5V17` },
  bag: {
    body: "M9.5 7.5 7.5 2.5l4.5 1 4.5-1-2 5C18 10 20.5 13 20.5 17c0 6-17 6-17 0 0-4 2.5-7 6-9.5z",
    line: "M8 7.5h8",
    solid: "M7 13l4.3 2.3-.3 1.6-3.2-1zM17 13l-4.3 2.3.3 1.6 3.2-1z",
  },
  egg: SHARED.egg,
  carcass: {
    body: HEAD,
    line: "M7.5 10.5l3 3M10.5 10.5l-3 3M13.5 10.5l3 3M16.5 10.5l-3 3M2 22h20",
  },
  corpse: { body: "M9.5 2h5l4 5.5-3 14.5h-7l-3-14.5z", line: "M12 6.5V15M9.3 9.5h5.4" },
  weakness: {
    line: "M6 2.5c0 9 12 10 12 19M18 2.5c0 9-12 10-12 19M6.5 4.5h11M9.5 8h5M9.5 16h5M6.5 19.5h11",
  },
  event: { body: CARD, solid: placed(EXCLAMATION, 12, 9.8, 1.2) },
  objective: { body: "M5.5 3.5H20l-3.5 5 3.5 5H5.5z", line: "M5.5 2.5v19" },
  notebook: { body: box(5, 2.5, 15, 19), line: "M3 7h4M3 12h4M3 17h4M10.5 8h6M10.5 12h4" },
  eye: { body: EYE, solid: oval(12, 12, 3.5) },
  dead: {
    body: SKULL,
    line: "M10.5 18.5V21M13.5 18.5V21",
    solid: `${dots(2.2, 8.3, 11, 15.7, 11)}M12 13.3l1.3 2.5h-2.6z`,
  },
  hibernating: SHARED.sleeper,
  escaped: SHARED.ejection,
  airlock: SHARED.airlock,
  combat: { solid: placed(MASK, 12, 12, 1.08) },
  "no-combat": {
    line: `${oval(12, 12, 10.3)}M4.7 19.3 19.3 4.7`,
    solid: placed(MASK, 12, 12.5, 0.68),
  },
  retreat: { body: "M2.5 9 9 3v4h5.5a7 7 0 0 1 0 14H8v-4h6.5a3 3 0 0 0 0-6H9v4z" },
  injury: {
    solid: `M22 2 16.5 13l-1-2.5L11 18l-1-2.5L2 21 7 10l1.2 2.5L12.5 5l1.2 2.5z${placed(DROP, 19, 18.5, 0.48)}`,
  },
  yes: { line: "M4 13l5.5 5.5L20 6" },
  no: { line: "M5.5 5.5l13 13M18.5 5.5l-13 13" },
  unknown: { line: "M7.3 8a4.7 4.7 0 1 1 7.4 3.8C13 13 12 13.7 12 15.7", solid: oval(12, 20, 1.4) },
  warning: { body: "M12 3l10 17.5H2z", solid: EXCLAMATION },
  "zoom-in": { body: LENS, line: "M16 16l5.5 5.5M7 10.5h7M10.5 7v7" },
  "zoom-out": { body: LENS, line: "M16 16l5.5 5.5M7 10.5h7" },
  fit: { body: box(8, 8.5, 8, 7, 1), line: "M3 8.5V4h5M16 4h5v4.5M21 15.5V20h-5M8 20H3v-4.5" },
  pointer: {
    body: "M12 19C8.5 15 6 12 6 8.5a6 6 0 0 1 12 0c0 3.5-2.5 6.5-6 10.5z",
    line: "M6 17.5c-7 6 19 6 12 0",
    solid: oval(12, 8.5, 2.2),
  },
  talk: {
    body: "M5 4h14a2.5 2.5 0 0 1 2.5 2.5v8A2.5 2.5 0 0 1 19 17h-7l-5.5 4.5V17H5a2.5 2.5 0 0 1-2.5-2.5v-8A2.5 2.5 0 0 1 5 4z",
    solid: dots(1.2, 7.7, 10.5, 12, 10.5, 16.3, 10.5),
  },
  map: {
    body: star(12, 6, 6, 4) + star(5.7, 17.5, 6, 4) + star(18.3, 17.5, 6, 4),
    line: "M10 9l-2.7 5M14 9l2.7 5M9.3 17.5h5.4",
  },
  crew: {
    body: placed(PERSON, 9, 13, 0.85),
    line: "M15.5 4.5a3.2 3.2 0 0 1 0 6.4M17.5 14c3 .8 4.5 3 4.5 6.6h-3",
  },
  guide: {
    body: "M12 6.5C9.5 4.5 6 4 2.5 4.5v14c3.5-.5 7 0 9.5 2 2.5-2 6-2.5 9.5-2v-14C18 4 14.5 4.5 12 6.5z",
    line: "M12 6.5v14",
  },

  red: { solid: "M12 2l11 19H1z" },
  yellow: { solid: box(3.5, 3.5, 17, 17, 1) },
  green: { solid: "M8.5 2h7v6.5H22v7h-6.5V22h-7v-6.5H2v-7h6.5z" },
  white: { solid: oval(12, 12, 9.5) },
  crafted: { solid: placed(COG, 12, 12, 1.15) + oval(12, 12, 3.5) },
};
