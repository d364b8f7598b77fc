// The shapes that several glyphs share, so that one thing always looks the same.

import { box } from "/web/board/drawing.js";
import { dots, oval, star } from "../pen.js";

/**
 * Path data in three inks: `body` is outlined and tinted, `line` is outlined, `solid` is filled.
 * @typedef {{ body?: string, line?: string, solid?: string }} Drawing
 */

export const FLAME =
  "M12.5 2c-.5 3.5 2.5 5.5 2.7 9L18 8c1 2.3 1.7 4.3 1.7 6.5 0 4.3-3.4 7-7.7 7s-7.7-2.7-7.7-7C4.3 12.5 5 10.5 6 9l2.3 3C7.8 8 9 4.5 12.5 2z";
export const DROP = "M12 3c2.5 3.8 6 7.3 6 11.5a6 6 0 0 1-12 0C6 10.3 9.5 6.8 12 3z";
export const EYE = "M2 12Q12-1 22 12 12 25 2 12z";
const EGG = "M12 2.5c4 0 7.2 7 7.2 11.8a7.2 7.2 0 0 1-14.4 0C4.8 9.5 8 2.5 12 2.5z";
export const COG = star(12, 12, 7, 9.8, 9.8, 7, 7);
const BROKEN_COG =
  "M10.5 2.5l-2 .5-.3 2.6-1.5 1.1-2.4-.9-1.6 3 2 1.6v2.2l-2 1.6 1.6 3 2.4-.9 1.5 1.1.3 2.6h1.5l1.5-5.5-3-4 3-3.5zM14.5 3.5h1.5l.3 2.6 1.5 1.1 2.4-.9 1.6 3-2 1.6v2.2l2 1.6-1.6 3-2.4-.9-1.5 1.1-.3 2.6-2 .5 1.5-6.5-2.7-3.5 2.7-3.5z";
export const BURST = star(12, 12, 4, 10.5, 4.6, 8.3, 4.6);
export const SCREEN = box(2.5, 3.5, 19, 13.5);
export const STAND = "M12 17v3.5M7.5 20.5h9";
export const CARD = box(5, 2.5, 14, 19, 2);
export const BULLET = "M8.5 21V10c0-3 1.5-5.5 3.5-7.5 2 2 3.5 4.5 3.5 7.5v11z";
export const POD = "M12 2.5c3.5 1.5 6 7 6.5 13.5L16 18.5H8L5.5 16C6 9.5 8.5 4 12 2.5z";
export const PERSON = `${oval(12, 7, 4)}M4 21c0-4.5 3-7 8-7s8 2.5 8 7z`;
const SIGHTS = "M12 1.8v4.5M12 17.7v4.5M1.8 12h4.5M17.7 12h4.5";
export const PADLOCK = box(4.5, 10.5, 15, 10.5, 2);
export const KEYHOLE = "M11.1 15.7a1.7 1.7 0 1 1 1.8 0v2.6h-1.8z";
export const SKULL =
  "M12 2.5c5 0 8.5 3.3 8.5 8 0 2.7-1.3 4.6-4 6v4.5h-9v-4.5c-2.7-1.4-4-3.3-4-6 0-4.7 3.5-8 8.5-8z";
export const GRUB =
  "M13 2.5c3-1.5 7.5-1.5 10 2-2-1-4-1-5.5.2v2.6c1.5 1.2 3.5 1.2 5.5.2-2.5 3.5-7 3.5-9.5 2zM11.8 2.7l.6 6.8-1.9.5-4-5.7q2.3-1.5 5.3-1.6zM5.5 5.1l4 5.6-.8 1.5-6.6-1.2q.6-3.6 3.4-5.9zM2 12.2l6.6 1.2.6 1.5-5.2 4.1q-2.2-2.9-2-6.8zM4.8 19.9l5.2-4.1 2 .8-.5 5.9q-4-.1-6.7-2.6zM12.7 22.5l.5-5.8q4.3.3 8.3-3.2-1.5 8-8.8 9z";
export const HEAD =
  "M12 6.5 15.5 7.5C18 6.5 19.5 5 20 2c2 4 1.5 7-1 9.5L17.5 17 14 22l.3-5-2.3 1.5L9.7 17l.3 5-3.5-5L5 11.5C2.5 9 2 6 4 2c.5 3 2 4.5 4.5 5.5z";
const GLARE = "M7.2 10.5l4 2.3-.3 1.5-3-.9zM16.8 10.5l-4 2.3.3 1.5 3-.9z";
/** An intruder's head as one solid shape, for where it is drawn small. */
export const MASK = HEAD + GLARE;
export const CLAWS =
  "M12 2C9.5 8 6 13 1.5 17 4 11 7.5 6 12 2zM19 2.5C16 10 11 17 4.5 22 7.5 14 12.5 7.5 19 2.5zM22.5 7.5C20 13.5 16.5 18 12 22c2.5-6 6-10.5 10.5-14.5z";

/** @satisfies {Record<string, Drawing>} */
export const SHARED = {
  intruder: { body: HEAD, solid: GLARE },
  egg: { body: EGG, line: "M12 21v-4l-3-3v-3M12 17l3.5-3.5", solid: dots(1.1, 13, 8, 15, 10.5) },
  malfunction: { body: BROKEN_COG },
  slime: {
    body: "M3 4h18v5.5a2 2 0 0 1-4 0 1.5 1.5 0 0 0-3 0V19a2 2 0 0 1-4 0v-8.5a1.5 1.5 0 0 0-3 0V13a2 2 0 0 1-4 0z",
    solid: dots(1.5, 19, 15.5, 5, 19),
  },
  engine: {
    body: "M9 2.5h6v4c2.5 1.5 3.7 4 4 7H5c.3-3 1.5-5.5 4-7z",
    line: "M9 6.5h6M6.5 16.5v2.5M17.5 16.5v2.5",
    solid: "M9.2 15.5h5.6c0 3-1.3 5.5-2.8 7.5-1.5-2-2.8-4.5-2.8-7.5z",
  },
  signal: {
    body: "M12 11l4 10.5H8z",
    line: "M8.2 5.5a5 5 0 0 0 0 7M15.8 5.5a5 5 0 0 1 0 7M5 3a9 9 0 0 0 0 12M19 3a9 9 0 0 1 0 12",
    solid: oval(12, 9, 2.1),
  },
  vent: {
    body: box(2.5, 2.5, 19, 19, 3),
    solid:
      "M12 12C7.5 9 8.5 5 12 5q3 0 2.5 2.3zM12 12c3-4.5 7-3.5 7 0q0 3-2.3 2.5zM12 12c4.5 3 3.5 7 0 7q-3 0-2.5-2.3zM12 12c-3 4.5-7 3.5-7 0q0-3 2.3-2.5z",
  },
  airlock: {
    body: star(12, 12, 8, 10),
    line: `${oval(12, 12, 4)}M12 6v12M6.8 9l10.4 6M6.8 15l10.4-6`,
  },
  sleeper: {
    body: box(6, 2, 12, 20, 5),
    line: "M3 8v8M21 8v8",
    solid: `${oval(12, 7.5, 2)}M9 12a1.6 1.6 0 0 1 1.6-1.6h2.8A1.6 1.6 0 0 1 15 12l-1.5 7h-3z`,
  },
  ejection: {
    body: "M21 3c.5 4-1.5 9-6 13h-3.5L8 12.5V9c4-4.5 9-6.5 13-6z",
    line: "M7.5 16.5 3 21M5 13l-2.5 2.5M11 19l-2.5 2.5",
    solid: oval(15.3, 8.7, 2),
  },
  target: { body: oval(12, 12, 7.5), line: SIGHTS, solid: oval(12, 12, 1.8) },
};
