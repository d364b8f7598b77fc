// The four fishers' portraits, and the crocodile's.

import { put } from "/web/board/drawing.js";
import { grinArt } from "./crocodile.js";
import { bead, CREAM, eye, framed, GOLD, INK, line, oval, pair, patch, shape } from "./pen.js";

// Shoulders whose lower edge follows the rim of the portrait.
const SHOULDERS = "M-30 36C-26 14 26 14 30 36A47 47 0 0 1-30 36Z";

function otter() {
  return [
    pair(() => [shape(oval(29, -15, 6.5), "#a86d3f"), patch(oval(30, -15, 3), "#5e3820")]),
    shape(
      "M-33 2C-35-20-18-29 0-29C18-29 35-20 33 2C32 20 16 27 0 27C-16 27-32 20-33 2Z",
      "#a86d3f",
    ),
    patch("M-31 6C-22-1-11 2-7-4H7C11 2 22-1 31 6C28 20 14 26 0 26C-14 26-28 20-31 6Z", "#fbe9c8"),
    shape("M-5 13C-5 22 5 22 5 13Z", "#f0788a", { "stroke-width": 1.6 }),
    pair(() => [
      patch(oval(7, 9, 8, 6), CREAM),
      line("M0 5V9C2 16 11 16 14 10"),
      line("M18 6L40 2M19 10L41 12M18 14L36 21", INK, 1.3),
      line("M11-18Q15-20 19-17", "#fbe9c8", 2.2),
    ]),
    shape("M-7-1C-5-5 5-5 7-1C6 3 2 6 0 6C-2 6-6 3-7-1Z", INK),
    line("M-2-2H2", "#8a97a0", 1.4),
    ...bead(-15, -8, 4.6),
    ...bead(15, -8, 4.6),
  ];
}

function heron() {
  return [
    shape(
      "M-14-26C-26-30-36-24-44-12C-35-18-30-19-26-18C-33-13-36-8-38 0C-31-9-24-12-16-12Z",
      "#33456b",
    ),
    shape(
      "M-22-12C-24-34 8-38 12-16C14-4 2 2 0 8C-1 14 8 18 10 30L4 28L3 38L-3 31L-8 38L-11 29L-18 32C-14 20-20 14-20 4C-20-2-21-6-22-12Z",
      "#fdfdff",
    ),
    patch("M-22-16C-22-32 0-35 8-25C-2-27-13-23-21-10Z", "#33456b"),
    line("M-7 8l1 4M-4 17l2 4M-11 17l1 4", "#33456b", 2),
    shape("M9-19L47-5L8-5C5-9 6-15 9-19Z", "#ffb52e"),
    line("M8-10L40-6", INK, 1.4),
    patch(oval(-9, -5, 4, 2.6), "#ffb9c0"),
    ...eye(-3, -16, 5.6),
  ];
}

function frog() {
  return [
    pair(() => shape(oval(18, -19, 14), "#7ccb45")),
    shape(
      "M-37 6C-37-12-20-17 0-17C20-17 37-12 37 6C37 22 18 28 0 28C-18 28-37 22-37 6Z",
      "#7ccb45",
    ),
    patch("M-33 14C-16 20 16 20 33 14C27 24 13 27 0 27C-13 27-27 24-33 14Z", "#e3f4a6"),
    pair(() => [patch(oval(18, -18, 12.4), "#7ccb45"), patch(oval(28, 3, 5, 3.6), "#ff9c9c")]),
    shape("M-21 5C-10 10 10 10 21 5C15 24-15 24-21 5Z", "#9c2742"),
    patch("M-9 17C-5 11 5 11 9 17C4 19-4 19-9 17Z", "#f0788a"),
    pair(() => patch(oval(4, -2, 1.3), INK)),
    ...eye(-18, -20, 9.4),
    ...eye(18, -20, 9.4),
  ];
}

function bear() {
  return [
    pair(() => [shape(oval(26, -22, 12), "#6b4127"), patch(oval(27, -23, 6), "#d9a06b")]),
    shape(
      "M-31 6C-33-14-20-26 0-26C20-26 33-14 31 6C30 24 16 31 0 31C-16 31-30 24-31 6Z",
      "#6b4127",
    ),
    shape("M-17-21C-17-44 17-44 17-21Z", "#e0483c"),
    shape("M-20-16C-22-27 22-27 20-16C10-19-10-19-20-16Z", CREAM),
    shape(oval(0, -40, 4.5), CREAM),
    patch(oval(0, 14, 15, 13), "#e8bd88"),
    shape("M-6 7C-4 3 4 3 6 7C5 11 2 12 0 12C-2 12-5 11-6 7Z", INK),
    pair(() => [line("M0 12V16C2 21 7 21 9 17"), patch(oval(22, 9, 4.5, 3), "#c4664f")]),
    ...eye(-13, -4, 5),
    ...eye(13, -4, 5),
  ];
}

/** @typedef {{head: () => SVGElement[], coat: string, ground: string}} Fisher */

/** @type {Fisher} */
const OTTER = { head: otter, coat: "#a86d3f", ground: "#8edcf0" };

/** @type {Record<string, Fisher | undefined>} */
const FISHERS = {
  otter: OTTER,
  heron: { head: heron, coat: "#8397b8", ground: "#c4a9f2" },
  frog: { head: frog, coat: "#5cab3a", ground: "#ffc0cf" },
  bear: { head: bear, coat: "#6b4127", ground: GOLD },
};

/** @param {string} pawn */
export function fisher(pawn) {
  return FISHERS[pawn] ?? OTTER;
}

/** @type {(ground: string, behind: SVGElement[], head: SVGElement[]) => SVGElement[]} */
const medallion = (ground, behind, head) => [
  patch(oval(0, 0, 47), ground),
  ...behind,
  line(oval(0, 0, 47), INK, 3),
  ...head,
];

/** @param {string} pawn */
export function pawnArt(pawn) {
  const { head, coat, ground } = fisher(pawn);
  return medallion(ground, [shape(SHOULDERS, coat)], head());
}

/** @param {string} pawn */
export function portrait(pawn) {
  return framed(pawnArt(pawn));
}

export function crocodilePortrait() {
  const neck = shape("M-4 26H30L32 34A47 47 0 0 1-6 46Z", "#5fb046");
  return framed(medallion("#f08a6c", [neck], [put(-1, 0, 0.96, grinArt())]));
}
