// The four fish. Each has a silhouette of its own, so that colour is never the only sign.

import { lettering, moved, put } from "/web/board/drawing.js";
import { CREAM, eye, framed, INK, line, oval, patch, shape } from "./pen.js";

/** @import {Colour} from "../types.js" */

/** @type {Colour[]} */
export const COLOURS = ["blue", "yellow", "orange", "red"];

/** Each faces right, within 48 of the origin. */
const BODIES = {
  blue() {
    const body = "M-28 0C-14-17 22-21 44-1C26 19-12 18-28 0Z";
    return [
      shape(
        "M-24 0C-31-9-38-15-46-16C-43-8-41-4-38 0C-41 4-43 8-46 16C-38 15-31 9-24 0Z",
        "#8fc0ff",
      ),
      shape("M-9-11L-12-23C-2-23 6-19 11-14ZM-6 11L-10 21C-3 21 3 18 7 13Z", "#8fc0ff"),
      patch(body, "#2f6be0"),
      patch("M-26 2C-4 7 24 7 43 0C26 19-12 18-26 2Z", "#bcdcff"),
      line("M-17-4C-6-12 12-14 23-11", "#7fb0ff", 2.4),
      line(body, INK, 2.4),
      line("M33 5Q37 5 40 2", INK, 1.6),
      ...eye(28, -4, 5),
    ];
  },
  yellow() {
    const body = "M-25 0C-20-18-8-28 4-27C18-24 28-11 40-2L40 3C28 11 18 24 4 27C-8 28-20 18-25 0Z";
    return [
      shape("M-21 0L-41-14C-37-5-37 5-41 14Z", "#f5ae12"),
      shape(
        "M14-22C6-36-10-43-27-42C-19-32-17-22-19-10ZM14 22C6 36-10 43-27 42C-19 32-17 22-19 10Z",
        "#f5ae12",
      ),
      line("M-15-36L-8-27M-15 36L-8 27M-34-5L-27-2M-34 5L-27 2", "#b97a06", 1.6),
      patch(body, "#ffe14d"),
      patch("M5-27L12-24C16-10 16 10 12 24L5 27C10 10 10-10 5-27Z", "#6b4a1e"),
      patch("M-10-23L-4-26C-10-10-10 10-4 26L-10 23C-16 8-16-8-10-23Z", "#6b4a1e"),
      line(body, INK, 2.4),
      line("M29 6Q33 6 36 3", INK, 1.6),
      ...eye(24, -4, 5.2),
    ];
  },
  orange() {
    const body = oval(11, 0, 29, 25);
    return [
      shape(
        "M-13-2C-18-22-32-33-44-28C-49-17-42-6-33 0C-42 6-49 17-44 28C-32 33-18 22-13 2Z",
        "#ffc58a",
      ),
      line("M-21-6L-38-22M-24-2L-39-12M-21 6L-38 22M-24 2L-39 12", "#ee8424", 1.6),
      shape("M-4-19C-8-35 12-39 24-21ZM2 21C-2 35 12 37 18 23Z", "#ffc58a"),
      patch(body, "#ff8a1f"),
      patch("M-14 12C2 19 26 17 39 6C34 29-2 32-14 12Z", "#ffd3a1"),
      line("M-7-13C-1-19 9-21 17-19", "#ffc58a", 3),
      line(body, INK, 2.4),
      shape(oval(40, 5, 4, 4.6), "#ff6a4d", { "stroke-width": 1.8 }),
      ...eye(27, -7, 6.6),
    ];
  },
  red() {
    const body = "M-30-5C-16-24 24-30 46-3L41 3L46 7C28 28-14 25-30 6Z";
    return [
      shape("M-27 0L-47-22L-44-9L-48-4L-43 0L-48 4L-44 9L-47 22Z", "#ffb347"),
      shape("M-22-12L-26-29L-15-23L-14-37L-4-27L1-41L8-28L17-38L19-25L28-30L27-16Z", "#ffb347"),
      shape("M-18 15L-21 28L-6 20ZM5 20L4 34L13 29L20 19Z", "#ffb347"),
      patch(body, "#d42a3c"),
      patch("M-28 8C-6 15 22 15 41 4L46 7C28 28-14 25-28 8Z", "#ff9d8f"),
      line("M-20-7q-4 4 0 8M-14-13q-4 3-1 7M19-14C14-6 14 5 19 12", "#8e1526", 1.8),
      line(body, INK, 2.4),
      line("M41 3Q35 7 30 4", INK, 1.8),
      ...eye(29, -7, 5.6),
    ];
  },
};

/** Where the points sit on each body. */
const FLANKS = { blue: 4, yellow: -1, orange: 5, red: -1 };

/**
 * @param {Colour} colour
 * @param {number | null} [points] worn on its flank
 * @param {boolean} [facesLeft]
 */
export function fishArt(colour, points = null, facesLeft = false) {
  const way = facesLeft ? -1 : 1;
  const body = moved(`scale(${way} 1)`, BODIES[colour]());
  if (points === null) return [body];
  const tag = shape(oval(0, 0, 13.5), CREAM, { "stroke-width": 1.8 });
  return [
    body,
    put(FLANKS[colour] * way, 0, 1, tag, lettering(0, 0, points > 9 ? 16 : 23, INK, points)),
  ];
}

/**
 * @param {Colour} colour
 * @param {number | null} [points]
 * @param {boolean} [facesLeft]
 */
export function fish(colour, points, facesLeft) {
  const drawn = framed(fishArt(colour, points, facesLeft));
  drawn.dataset.fish = colour;
  return drawn;
}
