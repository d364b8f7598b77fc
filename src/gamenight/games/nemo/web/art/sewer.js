// The sewer's brickwork, and what hangs on it beside the board.

import { group, mirror, put, tilt, times } from "/web/board/drawing.js";
import { svg } from "/web/ui/dom.js";
import { BLEED } from "./ocean.js";
import { dot, freshId, gradient, INK, limb, line, OUTLINED, path, rect, scatter } from "./pen.js";

const BRICKS = ["#5a3a44", "#523642", "#61404a", "#4c3340", "#573c4a"];

/** @param {string} id */
function brickwork(id) {
  const bricks = times(12, (row) => {
    return times(7, (n) => {
      const fill = BRICKS[Math.floor(scatter(row * 6 + (n % 6)) * BRICKS.length)];
      return rect(n * 50 - (row % 2) * 25 + 1.2, row * 25 + 1.2, 47.6, 22.6, fill, { rx: 3 });
    });
  });
  const pattern = { id, width: 300, height: 300, patternUnits: "userSpaceOnUse" };
  return svg("pattern", pattern, rect(0, 0, 300, 300, "#392937"), bricks.flat());
}

/** @param {string} glow */
const lamp = (glow) =>
  group(
    {},
    dot(0, 0, 150, glow),
    line("M0-46v20", INK, 5),
    group(
      OUTLINED,
      path("M-15-16h30v18c0 22-30 22-30 0z", "#ffe08a"),
      path("M-20-14c0-18 40-18 40 0z", "#55707a"),
      line("M-15 2h30M-5-14v31M5-14v31", INK, 2),
    ),
  );

/** A tunnel mouth that stands on the origin, with somebody small inside. */
const tunnel = () =>
  group(
    {},
    path("M-84 0v-70a84 84 0 0 1 168 0V0z", "#4a4a60", OUTLINED),
    times(9, (n) => put(0, -70, 1, tilt(n * 22.5 - 90, line("M0-62v-22", INK, 2.5)))),
    path("M-62 0v-70a62 62 0 0 1 124 0V0z", "#0d1020", OUTLINED),
    [8, 24].map((x) => group({}, dot(x, -44, 5.5, "#ffe9a8"), dot(x - 1.5, -44, 2.6, INK))),
    line("M-40-116V0M-12-130V0M44-112V0", "#33405a", 5),
  );

const valve = () =>
  group(
    {},
    limb("M0-20V20M-20 0h40", "#b8453a", 3),
    dot(0, 0, 22, "none", { stroke: INK, "stroke-width": 12 }),
    dot(0, 0, 22, "none", { stroke: "#b8453a", "stroke-width": 6 }),
    dot(0, 0, 6, "#d9a441", OUTLINED),
  );

/** @param {number} n */
const moss = (n) => {
  const drip = (/** @type {number} */ k) => {
    const long = 6 + scatter(n * 5 + k) * 24;
    return `v${long}a5 5 0 0 0 10 0v${4 - long}a3 3 0 0 1 6 0v-4`;
  };
  return path(`M0 0v6${times(3, drip).join("")}V0z`, "#3c7d5c");
};

/**
 * What is on the wall to one side of the board, from its top corner outwards.
 * @param {number} tall
 * @param {string} glow
 */
function sideWall(tall, glow) {
  const main = `M310 14V${tall}M310 ${tall * 0.6}H${BLEED}M30 ${tall - 96}h24q30 0 30 30V${tall}`;
  return group(
    {},
    limb(main, "#38505c", 24),
    line(main, "#4d6a75", 7),
    [70, tall * 0.36, tall - 90].map((y) =>
      rect(289, y, 42, 13, "#4d6a75", { ...OUTLINED, rx: 3 }),
    ),
    put(84, tall - 48, 0.85, valve()),
    put(196, tall, 0.8, tunnel()),
    put(620, tall, 1, tunnel()),
    times(7, (n) => put(40 + n * 105 + scatter(n) * 30, 0, 1, moss(n))),
    put(170, 44, 0.9, lamp(glow)),
    put(620, 44, 0.9, lamp(glow)),
  );
}

/**
 * @param {number} width of the board
 * @param {number} top
 * @param {number} bottom
 */
export function sewer(width, top, bottom) {
  const id = freshId();
  const gloom = gradient("linearGradient", ["#2aa6c944", "#14183455", "#0c0f24a0"]);
  const glow = gradient("radialGradient", ["#ffd97a70", "#ffd97a20", "#ffd97a00"]);
  const [across, tall] = [width + 2 * BLEED, bottom - top];
  const pillar = (/** @type {number} */ x) =>
    times(tall / 100, (n) => {
      return rect(x, top + n * 100, 30, 100, n % 2 ? "#3a4560" : "#414e6b", { ...OUTLINED, rx: 4 });
    });
  return group(
    {},
    brickwork(id),
    gloom.element,
    glow.element,
    rect(-BLEED, top, across, tall, `url(#${id})`),
    rect(-BLEED, top, across, tall, gloom.paint),
    [-BLEED, width].map((x) => rect(x, top, BLEED, tall, "#0c0f2460")),
    put(0, top, 1, mirror(sideWall(tall, glow.paint))),
    put(width, top, 1, sideWall(tall, glow.paint)),
    rect(-BLEED, bottom, across, BLEED, "#10303f"),
    line(`M${-BLEED} ${bottom + 16}h${across}`, "#2c6f7c", 3, {
      "stroke-dasharray": "46 30 14 38",
    }),
    line(`M${-BLEED} ${bottom}h${across}M${-BLEED} ${top}h${across}`, INK, 4),
    pillar(-30),
    pillar(width),
    rect(-30, bottom, width + 60, 34, "#3a4560", { ...OUTLINED, rx: 4 }),
  );
}
