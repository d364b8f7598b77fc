// The ocean and its reef. Plants stand on the origin; a space is 100 across.

import { group, mirror, put, tilt, times } from "/web/board/drawing.js";
import {
  CREAM,
  dot,
  gradient,
  limb,
  line,
  OUTLINED,
  path,
  rect,
  scatter,
  signWriting,
} from "./pen.js";

/** How far the scenery runs on past the board, to fill any stage. */
export const BLEED = 1600;

/** @param {string} fill */
export function minnow(fill) {
  return path("M15 0C8-10-3-9-9-2l-8-6q3 8 0 16l8-6C-3 9 8 10 15 0z", fill);
}

/** @type {(x: number, y: number, r: number) => SVGElement} */
export const bubble = (x, y, r) =>
  group(
    {},
    dot(x, y, r, "#ffffff30", { stroke: "#ffffffc0", "stroke-width": 1.6 }),
    dot(x - r * 0.35, y - r * 0.35, r * 0.22, "#fff"),
  );

/** @type {(fill: string, edge: string) => SVGElement} */
const coral = (fill, edge) =>
  group(
    {},
    limb(
      "M0 0v-30q0-12-5-22v-14M0-16q-20-2-21-22v-10M-20-32q-12-2-13-12M0-26q18-2 19-20v-12M18-40q12-1 13-11M-3-46q9-6 10-24",
      fill,
      8,
      edge,
    ),
    [-64, -46, -26].map((y, n) => dot([-5, -21, 0][n], y, 1.8, "#ffffff90")),
  );

const kelp = () =>
  group(
    { stroke: "#12694f", "stroke-width": 2.5, "stroke-linejoin": "round" },
    path("M-8 0c-22-24 0-40-18-66-6-10-4-22 2-30 0 22 22 28 16 56-2 14 8 24 6 40z", "#2aa873"),
    path("M8 0c18-18 4-32 18-50 5-7 6-16 3-24-4 18-22 22-19 44 0 12-8 18-8 30z", "#2aa873"),
    path("M-4 0c-10-30 8-44-2-74-6-20 0-38 12-50-6 26 12 38 6 66-4 22 2 36-6 58z", "#5ed08a"),
  );

const sponges = () =>
  group(
    { stroke: "#5b3597", "stroke-width": 2.5 },
    [
      [-16, 36, -12],
      [16, 30, 14],
      [0, 52, 0],
    ].map(([x, tall, lean]) => {
      const tube = path(`M-6 4-10 ${-tall}q10-8 20 0L6 4z`, "#b48af0");
      return put(x / 2, 0, 1, tilt(lean * 1.5, tube, line(`M-4 ${1 - tall}h8`, "#5b3597", 4)));
    }),
  );

export const starfish = () =>
  group(
    {},
    path("M0-15 4-5l11 0-8 7 3 11L0 7l-10 6 3-11-8-7h11z", "#ff8a3d", {
      stroke: "#b8481a",
      "stroke-width": 2.5,
      "stroke-linejoin": "round",
    }),
    dot(0, 0, 2, "#ffe2b8"),
  );

const rocks = () =>
  group(
    { stroke: "#3b5f86", "stroke-width": 2.5, "stroke-linejoin": "round" },
    path("M-30 4c-2-22 10-32 24-30s22 14 20 30z", "#7fa3c4"),
    path("M6 4c0-14 8-19 16-17s12 9 11 17z", "#9dbcd6"),
    line("M-20-12q4-8 12-8", "#c5dcec", 3),
  );

/** A house of shell on the reef. */
export function home() {
  const ribs = "M0-18V-45M-9-17l-9-25M9-17l9-25M-18-14l-14-18M18-14l14-18";
  return group(
    {},
    put(-40, 34, 0.62, coral("#ff7f9f", "#a8305c")),
    put(41, 34, 0.56, mirror(coral("#ffb13d", "#a85a14"))),
    group(
      { ...OUTLINED, "stroke-width": 2.5 },
      path("M-29 32c-4-18-3-34 1-48h56c4 14 5 30 1 48z", CREAM),
      path("M-13 30V10c0-18 26-18 26 0v20z", "#ffc933"),
      path(
        "M-37-10c-9-6-6-20 3-23 0-9 10-14 17-10 4-8 30-8 34 0 7-4 17 1 17 10 9 3 12 17 3 23-20-7-54-7-74 0z",
        "#ff8fa8",
      ),
      line(ribs, "#c9446f", 2),
      dot(-21, 3, 3.6, "#7fe0ff", { "stroke-width": 2 }),
      dot(21, 3, 3.6, "#7fe0ff", { "stroke-width": 2 }),
      rect(-37, 26, 74, 22, "#b52d5b", { rx: 7 }),
    ),
    path("M0 18c-12-8-6-16 0-10 6-6 12 2 0 10z", "#e0453a"),
    signWriting(37, 17, 58, "#fff", "HOME"),
  );
}

/**
 * The hazy crag that HOME stands on.
 * @param {number} drop from HOME's middle to the sea bed
 */
export function crag(drop) {
  const side = `C-60 ${drop * 0.6} -50 ${drop * 0.8} -130 ${drop}H130C50 ${drop * 0.8} 60 ${drop * 0.6}`;
  return group(
    {},
    path(`M-58 44${side} 58 44z`, "#2b93c4", { opacity: 0.75 }),
    path("M-68 42c0-14 136-14 136 0 0 18-136 18-136 0z", "#f3dc9f"),
  );
}

const PLANTS = [
  kelp,
  () => coral("#ff7f9f", "#a8305c"),
  rocks,
  sponges,
  kelp,
  () => coral("#ffb13d", "#a85a14"),
  rocks,
];

/**
 * @param {number} width of the board
 * @param {number} depth from the top of the board to the sea bed
 */
export function ocean(width, depth) {
  const sea = gradient("linearGradient", ["#a8f0f0", "#4fcbe8", "#1e9ad6"]);
  const ray = gradient("linearGradient", ["#fffbe0b0", "#fffbe000"]);
  const across = width + 2 * BLEED;
  /** @type {<T>(step: number, make: (x: number, n: number) => T) => T[]} */
  const along = (step, make) => times(Math.ceil(across / step), (n) => make(n * step - BLEED, n));
  /** @type {(y: number, rise: number, step: number) => string} */
  const swell = (y, rise, step) =>
    `M${-BLEED} ${y}q${step / 2} ${-rise} ${step} 0${`t${step} 0`.repeat(across / step)}`;
  const rays = along(170, (x, n) => {
    const wide = 30 + scatter(n) * 50;
    const lean = (x - width / 2) * 0.16;
    return `M${x} -30h${wide}l${lean + 24} ${depth + 20}h${-wide - 48}z`;
  });
  const bed = `V${depth}H${-BLEED}z`;
  // Tall plants keep off the board, where they would look like something in the way.
  const garden = times(26, (n) => {
    const out = 62 + Math.floor(n / 2) * 52 + scatter(n) * 16;
    const plant = PLANTS[(Math.floor(n / 2) + (n % 2) * 3) % PLANTS.length]();
    return put(n % 2 ? width + out : -out, depth - 12, 0.85 + scatter(n + 40) * 0.4, plant);
  });
  const minnows = (/** @type {string} */ fill) =>
    times(5, (n) => put(n * 24, (n % 2) * 20 + scatter(n) * 12, 0.7, minnow(fill)));
  return group(
    {},
    sea.element,
    ray.element,
    rect(-BLEED, -BLEED, across, BLEED, "#a8f0f0"),
    rect(-BLEED, -20, across, depth + 20, sea.paint),
    path(rays.join(""), ray.paint),
    line(swell(6, 9, 45), "#ffffff70", 3),
    path(swell(depth - 46, 46, 190) + bed, "#1a84c0", { opacity: 0.45 }),
    put(-290, depth * 0.2, 1, minnows("#ffffffb0")),
    put(width + 280, depth * 0.16, 1, mirror(minnows("#ffe680"))),
    along(130, (x, n) => bubble(x, depth * (0.1 + scatter(n) * 0.6), 2.5 + scatter(n + 9) * 4)),
    garden,
    put(28, depth - 12, 0.5, PLANTS[5]()),
    put(width - 28, depth - 12, 0.5, PLANTS[1]()),
    path(swell(depth - 15, 7, 70) + bed, "#f3dc9f"),
    line(`M${-BLEED} ${depth - 6}h${across}`, "#c9a762", 3, {
      "stroke-dasharray": "0 23 0 41 0 9",
    }),
    put(-130, depth - 16, 0.9, starfish()),
    put(width + 190, depth - 15, 0.8, tilt(20, starfish())),
  );
}
