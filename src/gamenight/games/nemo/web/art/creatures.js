// The four pawns. Each is 100 across, about the origin, and has an outline of its own.

import { group, mirror, put } from "/web/board/drawing.js";
import { dot, INK, limb, line, OUTLINED, path, picture } from "./pen.js";

const BARE = { stroke: "none" };

/** @type {(x: number, y: number, r: number) => SVGElement} */
const eye = (x, y, r) =>
  group(
    BARE,
    dot(x, y, r, "#fff", { stroke: INK, "stroke-width": 2 }),
    dot(x + r * 0.14, y + r * 0.06, r * 0.62, INK),
    dot(x + r * 0.36, y - r * 0.22, r * 0.24, "#fff"),
  );

/** @type {(x: number, y: number, fill: string) => SVGElement} */
const cheek = (x, y, fill) => dot(x, y, 4.2, fill, BARE);

function seahorse() {
  return put(
    -52,
    -50,
    1,
    path("M35 34 22 30l8-8-6-10 12 1 1-10 9 6 8-6 4 11z", "#ff8a3d"),
    path("M37 53 19 46c-5 8-4 16 1 23l18-6z", "#ff8a3d"),
    line("M33 56l-11-2M33 60l-10 3", INK, 1.6),
    limb("M45 68c-7 11-3 24 9 24 11 0 14-13 5-14", "#ffc933", 7.5),
    path("M40 38c-10 11-9 26-2 37l3 4 7-2c18-4 27-22 12-37z", "#ffc933"),
    path("M57 45c11 11 5 24-8 29 3-9 2-19 0-27z", "#fff0b8", BARE),
    line("M54 54h9M54 61l8 1M52 68l5 1", "#d98c1a", 1.8),
    line("M43 72l-1 9", "#ffc933", 7),
    path(
      "M31 28c0-13 10-19 20-18 9 1 15 7 17 14l12 1c5-4 9-1 9 5s-5 9-9 5l-14 4c-5 8-18 9-25 4-7-3-10-9-10-15z",
      "#ffc933",
    ),
    cheek(46, 36, "#ff9660"),
    eye(53, 24, 7.5),
    line("M56 37q4 1 7-2", INK, 2),
  );
}

function turtle() {
  return put(
    -50,
    -51,
    1,
    path("M20 60C10 62 4 70 5 77c10 2 20-3 26-12z", "#8fe06a"),
    path("M62 62c2 10 9 17 19 18 2-8-2-16-9-22z", "#62bd52"),
    path("M14 58c6 18 46 20 58-2z", "#fff0b8"),
    path("M62 48c-3-14 5-27 17-27s19 9 19 19c0 12-11 18-23 18l-11 3z", "#8fe06a"),
    path("M9 56C8 34 21 21 38 21s29 13 30 33z", "#1f9d62"),
    path("M30 32h15l6 11-6 11H30l-6-11z", "#5fd08a", { "stroke-width": 2 }),
    line("M30 32l-4-8M45 32l5-8M24 43H12M51 43h14", INK, 2),
    limb("M9 56q30 6 58-2", "#f2d06b", 4),
    path("M42 65c-7 9-7 20-1 27 11-3 18-15 17-28-5-3-12-3-16 1z", "#8fe06a"),
    group(BARE, dot(47, 73, 2.2, "#4aa845"), dot(51, 78, 1.6, "#4aa845")),
    cheek(75, 47, "#ffa98f"),
    eye(81, 35, 7.5),
    line("M83 48q6 2 11-3", INK, 2.2),
  );
}

function crab() {
  const half = () =>
    [
      limb("M24 14q14-2 20 8M22 21q13 1 16 13M16 26q9 4 10 14", "#f0503c", 3.5),
      limb("M24 4q11-3 11-16", "#f0503c", 5),
      path("M35-10c-14-3-16-21-6-31l6 15 7-15c10 10 7 28-7 31z", "#ff6a50"),
      limb("M10-4v-12", "#f0503c", 4),
    ].flat();
  return group(
    {},
    half(),
    mirror(half()),
    path("M-32 13c0-14 14-22 32-22s32 8 32 22c0 13-15 21-32 21s-32-8-32-21z", "#ff6a50"),
    path("M-24 24q24 9 48 0c-10 10-38 10-48 0z", "#ffc2a3", BARE),
    line("M-23 4q4-6 11-7", "#ffb39c", 3),
    eye(-10, -19, 8.5),
    eye(10, -19, 8.5),
    cheek(-19, 13, "#ffb39c"),
    cheek(19, 13, "#ffb39c"),
    path("M-9 9q9 3 18 0c-1 14-17 14-18 0z", "#7a1430", { "stroke-width": 2.2 }),
  );
}

function octopus() {
  const arms = "M18 8c10 13 26 10 23-4M14 12c2 16 12 26 22 17M5 14c-1 14 2 26 12 27";
  const half = () => [
    ...limb(arms, "#b784f5", 8.5),
    ...[
      [33, 15],
      [39, 11],
      [22, 29],
      [29, 32],
      [8, 34],
    ].map(([x, y]) => dot(x, y, 1.7, "#f6dcff", BARE)),
  ];
  return group(
    {},
    half(),
    mirror(half()),
    path("M-21 12C-40-8-31-44 0-44S40-8 21 12", "#b784f5"),
    path("M-20 9h40c-2 15-38 15-40 0z", "#b784f5", BARE),
    line("M-21-25q4-9 13-12", "#e6ccff", 3.5),
    group(BARE, dot(14, -32, 3.4, "#9560dd"), dot(21, -25, 2.2, "#9560dd")),
    eye(-11, -10, 8),
    eye(11, -10, 8),
    cheek(-19, 2, "#ff9ccf"),
    cheek(19, 2, "#ff9ccf"),
    line("M-6 4q6 7 12 0", INK, 2.5),
  );
}

/** @type {Record<string, {draw: () => SVGElement, colour: string}>} */
const CREATURES = {
  seahorse: { draw: seahorse, colour: "#ffc933" },
  turtle: { draw: turtle, colour: "#8fe06a" },
  crab: { draw: crab, colour: "#ff8a70" },
  octopus: { draw: octopus, colour: "#c9a0ff" },
};

/** @param {string} pawn */
function creature(pawn) {
  return group(OUTLINED, CREATURES[pawn].draw());
}

/** @param {string} pawn */
export function colourOf(pawn) {
  return CREATURES[pawn].colour;
}

/** @param {string} pawn */
export function figure(pawn) {
  const art = picture("-52 -52 104 104", creature(pawn));
  art.classList.add("nemo-figure");
  return art;
}

/** @param {string} pawn in a bubble, so that its outline shows on a dark page */
export function portrait(pawn) {
  const bubble = dot(0, 0, 56, "#e4f8fb", { stroke: colourOf(pawn), "stroke-width": 6 });
  return picture("-60 -60 120 120", bubble, put(0, 0, 0.94, creature(pawn)));
}
