// Portraits of the crew on a grid of 100, lit from the left with a coloured rim on the right.

import { box } from "/web/board/drawing.js";
import { svg } from "/web/ui/dom.js";
import { dots, oval, star } from "./pen.js";

/**
 * A colour and a path, which is filled unless it has a stroke's width.
 * @typedef {[colour: string, path: string, width?: number]} Layer
 * @typedef {{ dark: string, glow: string, rim: string, outline: string, layers: Layer[] }} Portrait
 */

const INK = "#120d14";
const SHADE = "#0a0c2459";
const DEEP_SHADE = "#05061499";
const SHINE = "#ffffff2b";

const SHOULDERS = "M2 101C3 88 12 85 24 81l14-6h24l14 6c12 4 21 7 22 20z";
const FAR_SHOULDER = "M62 75l14 6c12 4 21 7 22 20H60c7-7 7-16 2-26z";
const SQUARE_JAW = "M31 42c0-29 38-29 38 0l-.5 14-2.5 11-9 9H43l-9-9-2.5-11z";
const NARROW_JAW =
  "M32 42c0-28 36-28 36 0 0 10-.5 16-3 21-3 6-9 12-15 12s-12-6-15-12c-2.5-5-3-11-3-21z";
const EARS = oval(30.5, 52, 3.3, 6) + oval(69.5, 52, 3.3, 6);

/**
 * A neck and a head, with the shadows that give them form.
 * @param {string} skin
 * @param {string} shadow
 * @param {string} jaw
 * @returns {Layer[]}
 */
function head(skin, shadow, jaw) {
  const cheek =
    jaw === SQUARE_JAW ? "M69 42l-.5 14-2.5 11-9 9h-5" : "M68 42c0 10-.5 16-3 21-3 6-9 12-15 12";
  return [
    [shadow, "M39 64h22l1 17-12 10-12-10z"],
    [DEEP_SHADE, "M39 68h22l1 13-7 6c-3-6-12-8-16-15z"],
    [skin, jaw],
    [
      shadow,
      `${cheek}c6-4 8-9 7-13l6-7-8-2-1.5-2 2 8-5.5 3-5-2.5 6-.5-.5-13 6-4c2-6 1-14-2-20 8 1 13.5 8 13.5 19z` +
        "M34 46l9-1.5 4.5 2.5-1 4-4-3-7 2.5zM46 70q4-2 8 0l-4 1z",
    ],
    [SHINE, "M34.5 54l9 1-5 4.5zM48.3 50h1.2l.5 7.5h-2.7z"],
  ];
}

/**
 * @param {string} brows their colour
 * @param {number} weight of the brows
 * @param {number} [open] how wide the eyes are
 * @returns {Layer[]}
 */
function eyes(brows, weight, open = 3.4) {
  const lids = `M37 49.6q4-${open} 8.6 .4M63 49.6q-4-${open}-8.6 .4`;
  return [
    [
      "#d9d5cf",
      `M37 49.6q4-${open} 8.6 .4-4.6 2.4-8.6-.4zM63 49.6q-4-${open}-8.6 .4 4.6 2.4 8.6-.4z`,
    ],
    [INK, dots(1.75, 42.3, 49.4, 59.3, 49.4)],
    [INK, lids, 1.1],
    [brows, "M35.5 44.8l4-1.5 6.8 2M64.5 44.8l-4-1.5-6.8 2", weight],
    ["#fff", dots(0.45, 41.7, 49.1, 58.7, 49.1)],
  ];
}

/**
 * @param {string} colour
 * @returns {Layer[]}
 */
function lips(colour) {
  return [
    [colour, "M44 66.2l4.3-2.2 1.7.7 1.7-.7 4.3 2.2q-6 5-12 0z"],
    [DEEP_SHADE, "M43.8 66.3q6.2-.8 12.4 0M46.5 60l1.5.5M53.5 60l-1.5.5", 0.9],
  ];
}

const CAP = "M27 31 14 19C22 9 38 6 50 6s28 3 36 13L73 31z";
const HELMET = "M19 50C16 3 84 3 81 50l-2 15-11 12H32L21 65z";
const TUFTS = "M34 30l-9-3 2 5-11 1 6 5-8 5 9 2-4 6 12-1zM66 30l9-3-2 5 11 1-6 5 8 5-9 2 4 6-12-1z";
const HOOD = "M50 4C64 13 80 31 81 55l4 21-15 12H30L15 76l4-21C20 31 36 13 50 4z";
const COMBAT_HELMET = "M23 29 33 14h34l10 15 2 34-10 12H31L21 63z";
const PAULDRONS = "M-1 101V79l7-9 20 2 6 5h36l6-5 20-2 7 9v22z";
const PUFFS = star(24, 24, 11, 15, 16, 15, 13.8) + star(76, 24, 11, 15, 16, 15, 13.8);

/** @type {Record<string, Portrait>} */
const CREW = {
  captain: {
    dark: "#0b1630",
    glow: "#1f3d78",
    rim: "#8fc4ff",
    outline: SHOULDERS + CAP + EARS + SQUARE_JAW,
    layers: [
      ["#16233f", SHOULDERS],
      ["#5a3626", EARS],
      ...head("#8a5638", "#58331f", SQUARE_JAW),
      ["#2a406e", "M37 73l13 17-9 11-14-20zM63 73 50 90l9 11 14-20z"],
      ["#e8b546", `M8 88l17-7 2 5-17 7zM92 88l-17-7-2 5 17 7z${dots(1.5, 37, 84, 63, 84)}`],
      [SHADE, FAR_SHOULDER],
      ...eyes("#d5d9df", 2.2, 2.8),
      ["#d5d9df", "M31 50l3 7 6 5 7-1.5 3 1 3-1 7 1.5 6-5 3-7 .5 14L63 78l-13 7-13-7-6.5-14z"],
      [
        "#8d97a9",
        "M69 50l.5 14L63 78l-13 7 6-9 2-8-5-7.5 7 1.5 6-5zM41 69l3-3.5h12l3 3.5-4 1.5H45z",
      ],
      ["#58331f", "M44 67.5q6-2.5 12 0-6 3.5-12 0z"],
      ["#8d97a9", "M35 65l3 8M41 73l2 5M48 75l1 6", 0.7],
      ["#eef1f4", CAP],
      ["#a3afc4", "M62 7c10 2 19 6 24 12L73 31H27l-8-7.5c16 2 36 1 46-3 4-3 2-9-3-13.5z"],
      ["#0d1426", "M27 28q23-5 46 0v7l3 5c-12 6-40 6-52 0l3-5z"],
      ["#e8b546", "M28 34q22-4 44 0M36 17.5l8 3M64 17.5l-8 3", 1.7],
      ["#e8b546", star(50, 20, 4, 7.5, 3)],
      ["#3d5280", "M29 39q9-3.5 21-3-9 2-14 5z"],
    ],
  },
  pilot: {
    dark: "#08222b",
    glow: "#11505e",
    rim: "#7df0ff",
    outline: SHOULDERS + HELMET,
    layers: [
      ["#3c4a5c", SHOULDERS],
      ["#f07f2e", `${HELMET}M22 82l8-3 5 22h-9zM78 82l-8-3-5 22h9z`],
      ["#a8431c", "M62 16c13 5 20 17 19 34l-2 15-11 12h-6c11-18 12-44 0-61z"],
      ["#f4ead8", "M45 14.7h10l-1 12h-8z"],
      [INK, "M29 38h42v24l-7 16H36l-7-16z"],
      ...head("#e8b88f", "#b57e5d", NARROW_JAW),
      ...eyes(INK, 1.3, 2.6),
      ...lips("#b4584f"),
      [INK, "M30 36h40v19l-4-11-5-4-14 1-2-3-8 5-4 11-3 6z"],
      ["#0e2233", "M25 29c10-9 40-9 50 0l-2 11c-12-4-34-4-46 0z"],
      ["#5fd4e6", "M33 27.5l9-2.5-5 10-8 1.5zM45 24.6h3.5l-5 10H40z"],
      [
        "#1b2533",
        `${box(13, 43, 13, 22, 6)}${box(74, 43, 13, 22, 6)}M33 78q17 10 34 0l3 7q-20 13-40 0z`,
      ],
      ["#9db0c4", "M19.5 49v10M21 64c2 6 8 8 15 7.5M36 86q14 6 28 0", 1.7],
      [INK, box(34, 68.5, 8, 5.5, 2.7)],
      [SHADE, FAR_SHOULDER],
      ["#ffd9a8", "M24 32c3-7 8-12 15-14", 1.5],
    ],
  },
  scientist: {
    dark: "#17122e",
    glow: "#3a2c6b",
    rim: "#d2a8ff",
    outline: SHOULDERS + TUFTS + oval(50, 35, 20, 22) + NARROW_JAW,
    layers: [
      ["#dfe6ec", SHOULDERS + TUFTS],
      ["#c58f7c", EARS],
      ...head("#edc3aa", "#b98672", NARROW_JAW),
      ["#edc3aa", "M31.5 45C23 3 77 3 68.5 45z"],
      ["#b98672", "M55 14c12 3 17 15 13.5 31H55c6-8 7-21 0-31z"],
      [SHINE, "M36 27c1-6 6-9.5 12-10-4 3-6 6-7 11z"],
      ["#20505a", "M38 77q12 6 24 0l-3 24H41z"],
      [
        "#8b99b0",
        "M37 76l-9 12 6 2-2 4 8 7M63 76l9 12-6 2 2 4-8 7M20 43l8-2M22 35l7 1M80 43l-8-2M78 35l-7 1",
        1.2,
      ],
      [SHADE, `${FAR_SHOULDER}M69 29l6-2-2 5 11 1-6 5 8 5-9 2 4 6-12-1z`],
      [
        "#94634f",
        "M40 30q9-2.5 18 0M39 34q10-2.5 20 0M44 59l-3.5 7M56 59l3.5 7M48.5 39v3M51.5 39v3",
        0.7,
      ],
      ["#5e3630", "M44 67q6-2 12 0", 1.2],
      ["#f4f6f8", "M33.5 40l5-2 7 2.5M66.5 39l-5-2.5-7 3.5", 2.4],
      ["#58aebf", dots(7, 40.5, 49.5, 59.5, 49.5)],
      ["#c4f0f2", "M36.5 50q4-3.5 8.5 0-4.5 2.5-8.5 0zM63.5 50q-4-3.5-8.5 0 4.5 2.5 8.5 0z"],
      ["#12303f", dots(1.7, 41.5, 49.7, 60, 49.7)],
      ["#ffffff80", "M34.5 52l7-9 3 1-8.5 10.5zM53.5 52l7-9 3 1L55 54.5z"],
      [INK, `${dots(7, 40.5, 49.5, 59.5, 49.5)}M47.5 48.5q2.5-2 5 0M33.5 48l-3-1M66.5 48l3-1`, 2],
      ["#5fd4e6", box(16, 91, 9, 6, 1)],
    ],
  },
  scout: {
    dark: "#07170f",
    glow: "#17382a",
    rim: "#c4f58a",
    outline: SHOULDERS + HOOD,
    layers: [
      ["#2c4230", SHOULDERS],
      ["#58824c", HOOD],
      ["#33522f", "M50 4C64 13 80 31 81 55l4 21-15 12H56c20-22 14-56-6-84zM15 76l9-8 10 17-4 3z"],
      ["#080f0c", "M50 19c13 7 23 21 24 39L62 80H38L26 58c1-18 11-32 24-39z"],
      ...head("#c48a5c", "#8a5636", NARROW_JAW),
      ...eyes(INK, 1.6, 3.8),
      [INK, "M50 19c10 5 18 15 20 27l-1 10-4-14-9-8c-5 5-13 7-20 8l-5 17-2-13c2-12 11-22 21-27z"],
      ["#86ad68", "M36 77 25 58c1-18 12-33 25-40 13 7 24 22 25 40L64 77", 2],
      ["#26313b", "M30 58c8 1 14-1 20-3 6 2 12 4 20 3l-3 16 5 8-22 17-22-17 5-8z"],
      ["#4a5c6b", "M35 64q8 4 15 3M35 72q10 7 24 4M34 82l16 9 10-5", 1.3],
      ["#151c24", `${oval(59.5, 48.5, 7.5)}M65 45l8-3 1 6-8 3z`],
      ["#6fbf3c", oval(59.5, 48.5, 4.8)],
      ["#eaffc2", oval(59.5, 48.5, 2.1) + oval(56.8, 45.8, 0.9)],
      ["#7a5a38", "M14 85l7-3 20 19H29z"],
      [SHADE, FAR_SHOULDER],
    ],
  },
  soldier: {
    dark: "#260b0e",
    glow: "#6b1e1c",
    rim: "#ff8a6e",
    outline: `${PAULDRONS + COMBAT_HELMET}M74 34V6h2v28z`,
    layers: [
      ["#39424f", `${PAULDRONS}M74 34V6h2v28z`],
      ["#687586", `${COMBAT_HELMET}M-1 79l7-9 20 2 3 15-30 8zM101 79l-7-9-20 2-3 15 30 8z`],
      [INK, "M29 40h42v30l-8 14H37l-8-14z"],
      ...head("#d39c78", "#96634a", SQUARE_JAW),
      ["#2a1d2247", "M32 57l9 6 9-1.5 9 1.5 9-6-2 10-9 9H43l-9-9z"],
      ["#4d2822", "M43 67.5l3-1.2h8l3 1.2", 1.4],
      ["#f3cdb6", "M39 56l4.5 15M38.7 61l3-1M40 65l3-1", 0.8],
      [
        "#687586",
        "M23 29 33 14h34l10 15 3 11H20zM22 50l10 4 3 15 7 8-3 4-17-13zM78 50l-10 4-3 15-7 8 3 4 17-13z",
      ],
      [
        "#93a1b3",
        "M43 11h14l2 22H41zM23 29 33 14h4l-9 16-2 8h-5.5zM-1 79l7-9 20 2 .7 3L7 74l-8 10z",
      ],
      [
        SHADE,
        "M54 11h3l.3 3H67l10 15 3 11-2 28-17 13-3-4 7-8 3-15V40H56z" +
          "M101 79l-7-9-20 2-3 15-8 14h38z",
      ],
      [INK, "M22 38h56l-2 15-19 3-7-4-7 4-19-3zM34 85l16 5 16-5-3 9-13 4-13-4z"],
      ["#ff5a4a", "M27 42h46l-1.5 7-14 2.3-7.5-4-7.5 4-14-2.3z"],
      ["#ffd7b8", "M31 44.5h21M56 44.5h3", 1.3],
      ["#ffc24d", "M8 84l7-5 7 2M9 89l7-5 7 2M46 23l4-3 4 3M46 28l4-3 4 3", 1.7],
    ],
  },
  mechanic: {
    dark: "#33200a",
    glow: "#9a6318",
    rim: "#ffe09a",
    outline: SHOULDERS + PUFFS + EARS + NARROW_JAW,
    layers: [
      ["#b9b2a2", SHOULDERS],
      ["#21141a", `${PUFFS}M28 46C22 8 78 8 72 46z`],
      ["#4d3030", "M14 22q1-7 8-9M19 27q0-6 6-8M13 30l2 3M67 17q3-4 8-4M73 22q3-4 8-2", 1.4],
      ["#7a472c", EARS],
      ...head("#b0704a", "#77442a", NARROW_JAW),
      ["#2f5d86", "M24 81l8-3.5 4 16h28l4-16 8 3.5-1 20H25z"],
      [SHADE, FAR_SHOULDER],
      ...eyes(INK, 1.5, 3.8),
      ...lips("#7e3a35"),
      ["#1a121480", "M35.5 58l6-1.5M37 60.5l4-1", 1.4],
      [
        "#ffc24d",
        `M29 41c-1-8 2-15 7-18q14-5 28 0c5 3 8 10 7 18q-21-5-42 0z${dots(2, 30, 94, 70, 94)}`,
      ],
      ["#2b2226", `M28.5 30h43v5h-43z${dots(9, 40, 30.5, 60, 30.5)}`],
      ["#cfd6de", dots(6.7, 40, 30.5, 60, 30.5) + oval(29.5, 60, 2.6), 1.6],
      ["#1f7f8c", dots(5.4, 40, 30.5, 60, 30.5)],
      ["#c9fbff", "M36.5 31q.3-3.7 4-4M56.5 31q.3-3.7 4-4", 1.4],
    ],
  },
};

const HOOD_OF_THE_CHAMBER = box(17, 8, 66, 80, 30);

/** @type {Portrait} */
const SLEEPER = {
  dark: "#08111c",
  glow: "#14283c",
  rim: "#a9e6f5",
  outline: SHOULDERS + HOOD_OF_THE_CHAMBER,
  layers: [
    ["#1f2c3f", SHOULDERS],
    ["#3b4f69", HOOD_OF_THE_CHAMBER],
    ["#3f7d99", box(23, 14, 54, 68, 25)],
    ["#1d4059", `${NARROW_JAW}M41 70h18l3 8q-12 8-24 0z`],
    ["#0f2739", "M37 49q4 3 8.5 0M63 49q-4 3-8.5 0M46 66h8M48 59.5h4", 1.4],
    ["#d6f4ff40", "M23 52 56 14.5l9 3.5-42 47zM28 72l43-48 2.5 4-42.5 47.5z"],
    [
      "#d6f4ff99",
      "M23 50l4 7 4-1-1 7 7 1-1 5 8 1 4 5 5-5 5 2 3-7 6 1 1-8 5-2 4-10v11c0 15-11 25-25 25h-4c-14 0-25-10-25-25zM23 41c0-17 11-27 26-27l-7 4-1 5-6-1-1 7-5 1z",
    ],
    ["#e9fbff", "M66 29v10M61.7 31.5l8.6 5M61.7 36.5l8.6-5", 0.9],
    ["#5fd4e6", "M38 94h7l2-3 3 6 2-3h10", 1.3],
  ],
};

/** @param {Layer} layer */
function painted([colour, d, width]) {
  return width
    ? svg("path", { d, fill: "none", stroke: colour, "stroke-width": width })
    : svg("path", { d, fill: colour });
}

/** @param {string | null} role null for someone who has no character yet */
export function face(role) {
  const { dark, glow, rim, outline, layers } =
    role !== null && Object.hasOwn(CREW, role) ? CREW[role] : SLEEPER;
  return svg(
    "svg",
    {
      class: "face",
      viewBox: "0 0 100 100",
      "aria-hidden": "true",
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    painted([dark, "M0 0h100v100H0z"]),
    [52, 41].map((r) => svg("circle", { cx: 54, cy: 46, r, fill: glow, "fill-opacity": 0.55 })),
    svg("path", { d: outline, fill: rim, transform: "translate(1.5 -.6)" }),
    layers.map(painted),
  );
}
