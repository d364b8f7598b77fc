// Docks, nets and the small signs that mark things out.

import { box, lettering, put } from "/web/board/drawing.js";
import { fisher } from "./pawns.js";
import { CREAM, GOLD, INK, line, oval, pair, patch, picture, shape } from "./pen.js";

const TIMBER = { stroke: "#553318", "stroke-width": 1.8 };

/** Its end is on the origin, and it runs down from there to the bank. */
export function dockArt() {
  const planks = ["#dca667", "#cf9554", "#e2b074", "#d29a5a", "#dca667"].map((wood, n) => {
    const [x, y] = [-50 + ((n * 7) % 4) - 1.5, n * 15.4];
    return [
      shape(box(x, y, 100, 14, 2.5), wood, TIMBER),
      line(
        `M${x + 14 + ((n * 23) % 30)} ${y + 5}h22M${x + 58} ${y + 9.5}h${12 + n * 3}`,
        "#a8703a",
        1,
      ),
      patch(`${oval(-41, y + 7, 1.3)}${oval(41, y + 7, 1.3)}`, "#553318"),
    ];
  });
  const post = () => [
    shape(oval(0, 0, 7.5), "#a8703a", TIMBER),
    line(oval(0, 0, 3.4), "#e2b074", 1.4),
  ];
  return [
    patch(box(-55, 2, 110, 79, 6), "#0c3340", 0.28),
    patch(box(-44, 2, 88, 72, 2), "#553318"),
    ...planks.flat(),
    pair(() => [
      line("M52 9Q59 38 52 66", "#553318", 4.4),
      line("M52 9Q59 38 52 66", "#f3e2b3", 2.2),
    ]),
    pair(() => [put(52, 9, 1, post()), put(52, 66, 1, post())]),
  ];
}

/** A net that is drawn shut, so that nobody can see what is in it. */
export function closedNetArt() {
  const bag = "M-11-22C-26-12-40 4-38 22C-36 42 36 42 38 22C40 4 26-12 11-22Z";
  const mesh =
    "M-8-21C4 0 20 16 35 28M-18-16C-8 6 6 24 20 35M-28-6C-20 12-10 26 0 37M-36 10C-32 20-27 28-20 35M4-21C14-6 26 6 38 14";
  return [
    shape("M-10-22L-23-37C-12-42 12-42 23-37L10-22Z", "#2f6470"),
    patch(oval(0, -37, 19, 3.4), "#10262e"),
    patch(bag, "#2f6470"),
    patch("M-37 22C-20 30 22 28 36 8C44 42-34 44-37 22Z", "#1d4450"),
    pair(() => [line(mesh, "#ecd9a4", 1.4), line("M-16-33L6-23", "#ecd9a4", 1.2)]),
    line(bag, INK, 2.2),
    shape(box(-14, -26, 28, 7, 3.5), "#ecd9a4", { "stroke-width": 1.8 }),
    line("M11-22C22-24 26-16 31-17", "#ecd9a4", 2.6),
    shape(oval(33, -17, 4), "#e0483c", { "stroke-width": 1.6 }),
  ];
}

/**
 * What a thief grabs with. It reaches down, and holds things at the origin.
 * @param {string} pawn
 */
export function grabArt(pawn) {
  const { coat } = fisher(pawn);
  if (pawn === "heron") {
    return [
      shape("M-8-30L0 4L8-30Z", "#ffb52e"),
      line("M0-28V0", INK, 1.2),
      shape("M-7-260V-62C-18-50-14-30 0-26C14-30 18-50 7-62V-260Z", "#fdfdff"),
      pair(() => [line("M4-60C10-54 11-50 10-46", "#33456b", 3), patch(oval(7, -39, 2.4), INK)]),
    ];
  }
  if (pawn === "frog") {
    const toes = [-14, 0, 14].map((x) => shape(oval(x, x ? -6 : 0, 4.6), "#b6e36f"));
    return [shape("M-6-260V-30L-17-8L-11-5L-4-17L-3 0H3L4-17L11-5L17-8L6-30V-260Z", coat), ...toes];
  }
  return [
    pawn === "bear" &&
      shape("M-12-5L-10 5L-6-3ZM-3-2L0 8L3-2ZM6-3L10 5L12-5Z", CREAM, { "stroke-width": 1.4 }),
    shape("M-11-260V-34C-20-20-18 0 0 0C18 0 20-20 11-34V-260Z", coat),
    line("M-5-10V-1M5-10V-1"),
  ];
}

export function maskArt() {
  const holes = `${oval(-14, 0, 7, 5)}${oval(14, 0, 7, 5)}`;
  const band =
    "M0-9C10-17 28-16 36-7C34 10 22 17 12 14C6 12 4 7 0 7C-4 7-6 12-12 14C-22 17-34 10-36-7C-28-16-10-17 0-9Z";
  return [
    patch(band, "#17111f"),
    patch(holes, "#fff"),
    patch(`${oval(-11, 0, 3)}${oval(17, 0, 3)}`, INK),
  ];
}

export function hookArt() {
  return [
    shape(oval(0, 0, 18), GOLD, { "stroke-width": 2.6 }),
    line(`${oval(4, -9.5, 2.4)}M4-7V4C4 14-9 14-9 4V0L-5 4`, INK, 3),
  ];
}

const SIGNS = {
  hook: hookArt,
  danger: () => [
    shape("M0-17L18 15H-18Z", "#c81e32", { stroke: "#fff", "stroke-width": 3 }),
    lettering(0, 3, 21, "#fff", "!"),
  ],
  cancel: () => [
    shape(oval(0, 0, 17), INK, { stroke: "#fff" }),
    line("M-6-6L6 6M6-6L-6 6", "#fff", 4),
  ],
  free: () => [
    shape(oval(0, 0, 17), "#fff", { "stroke-width": 2.6 }),
    line("M0-8V8M-8 0H8", INK, 4),
  ],
  mask: () => [shape(oval(0, 0, 18), "#9b62e6"), put(0, 0, 0.44, maskArt())],
  float: () => [
    line("M0-18V18", INK, 3.4),
    shape(oval(0, 1, 12), "#fff"),
    shape("M-12 1A12 12 0 0 1 12 1Z", "#e0382f"),
    line("M-6-4Q-4-7 0-7", "#ffc1b8", 2),
  ],
  crown: () => [shape("M-16-9L-8-1L0-14L8-1L16-9L12 13H-12Z", GOLD)],
};

/** @typedef {keyof typeof SIGNS} Sign */

/** @param {Sign} name */
export function sign(name) {
  const drawn = picture("-20 -20 40 40", SIGNS[name]());
  drawn.classList.add("fishy-sign");
  drawn.dataset.sign = name;
  return drawn;
}
