// The lid of the box: the pond from the side, at sunrise.

import { box, moved, put } from "/web/board/drawing.js";
import { grinArt } from "./crocodile.js";
import { fishArt } from "./fish.js";
import { fisher } from "./pawns.js";
import { INK, line, oval, patch, picture, shape } from "./pen.js";
import { dragonfly, lily, reeds } from "./plants.js";

const TIMBER = { stroke: "#553318" };
const SURFACE = `M0 212${"q20-9 40 0t40 0".repeat(8)}`;

function sky() {
  const cloud = () =>
    patch("M-40 10C-46-4-30-12-20-6C-16-24 12-24 16-8C32-14 46-2 40 10Z", "#fffaf0");
  return [
    patch("M0 0H640V400H0Z", "#ffe3ae"),
    patch(oval(392, 112, 210), "#ffedc2"),
    patch(oval(392, 112, 130), "#fff6d9"),
    patch(oval(392, 112, 54), "#ffc94d"),
    put(560, 52, 1.2, cloud()),
    put(270, 34, 0.8, cloud()),
    patch("M0 210H640V400H0Z", "#62c6d0"),
    line("M452 44q7-8 13 0q6-8 13 0M486 72q5-6 10 0q5-6 10 0", "#9a6b4a", 2.2),
    patch("M0 140C90 96 200 130 300 158C420 170 520 96 640 124V220H0Z", "#b5d67e"),
    patch(
      "M0 176c20-34 56-30 70-8c24-26 60-18 70 6c30-16 60-10 76 8c60-10 110-8 170 2c14-24 48-26 64-6c12-34 60-38 78-8c20-36 70-40 112-12V220H0Z",
      "#6fb257",
    ),
  ];
}

function anglers() {
  const [otter, frog] = [fisher("otter"), fisher("frog")];
  return [
    ...[26, 176].map((x) => shape(box(x, 160, 20, 240, 5), "#a8703a", TIMBER)),
    put(
      50,
      128,
      0.62,
      shape("M-34 66C-40 14 40 14 34 66Z", frog.coat),
      patch(oval(0, 50, 17, 15), "#e3f4a6"),
      shape(`${oval(-30, 64, 15, 7)}${oval(30, 64, 15, 7)}`, "#7ccb45"),
      frog.head(),
    ),
    shape("M122 166C104 170 88 164 80 150C96 156 106 150 116 138Z", otter.coat),
    shape("M112 170C100 92 184 92 176 170Z", otter.coat),
    patch(oval(148, 140, 17, 24), "#fbe9c8"),
    ...[-6, 50, 106, 162].map((x) => shape(box(x, 168, 56, 16, 3), "#dca667", TIMBER)),
    shape(`${oval(132, 170, 13, 9)}${oval(170, 170, 13, 9)}`, "#8a5630"),
    line("M150 150C200 84 250 56 306 60", "#553318", 5),
    shape(`${oval(160, 138, 10, 8)}${oval(175, 122, 9, 8)}`, "#8a5630"),
    moved("translate(143 82) rotate(6) scale(1.15)", otter.head()),
  ];
}

function crocodile() {
  return [
    shape("M556 170l16-20l12 22l18-16l8 24l20-12l6 24l14-4V230H556Z", "#2c6b31"),
    shape("M540 164C590 166 630 184 660 204V256C600 262 540 254 500 216Z", "#5fb046"),
    moved("translate(484 156) rotate(7) scale(2.1)", grinArt()),
  ];
}

function depths() {
  const weed = () =>
    patch(
      "M0 0C-16-24 10-40-4-70C22-44 2-26 12 0ZM14 0C16-20 34-26 30-48C46-26 26-16 26 0Z",
      "#2e8f6d",
    );
  const bubbles = [
    oval(350, 262, 4),
    oval(360, 246, 3),
    oval(196, 300, 4),
    oval(206, 284, 2.6),
    oval(470, 300, 4),
  ];
  return [
    patch(`${SURFACE}V400H0Z`, "#4fbccb", 0.6),
    patch("M0 262C160 244 420 280 640 250V400H0Z", "#2fa3ba", 0.55),
    patch("M0 326C200 300 400 346 640 312V400H0Z", "#218aa8", 0.6),
    patch("M330 214h36L300 400H220ZM400 214h20L410 400H360Z", "#fff", 0.1),
    line(SURFACE, "#f2fffb", 4),
    put(28, 396, 1.4, weed()),
    put(236, 400, 0.8, weed()),
    put(590, 396, 1.5, weed()),
    patch("M0 384C120 366 200 394 340 386C460 378 540 370 640 382V400H0Z", "#ecd9a0"),
    line(bubbles.join(""), "#e6fcff", 1.8),
  ];
}

export function cover() {
  const drawn = picture(
    "0 0 640 400",
    sky(),
    put(232, 214, 1.3, reeds()),
    anglers(),
    crocodile(),
    depths(),
    line("M306 60C312 120 310 200 312 272", "#5d4a3a", 1.2),
    line("M312 270v14c0 12-14 12-14 1l4 3", INK, 2.6),
    shape(oval(311, 208, 9), "#fff"),
    shape("M302 208a9 9 0 0 1 18 0Z", "#e0382f"),
    moved("translate(376 312) rotate(14) scale(1.3)", fishArt("red", null, true)),
    moved("translate(232 300) rotate(-10) scale(.95)", fishArt("orange")),
    moved("translate(120 306) rotate(-4) scale(.9)", fishArt("yellow")),
    put(510, 300, 0.72, fishArt("blue", null, true)),
    put(496, 346, 0.6, fishArt("blue", null, true)),
    patch(oval(262, 214, 24, 6), "#3f8c3e"),
    moved("translate(262 207) scale(1.1 .8)", lily()),
    moved("translate(600 118) rotate(-50)", dragonfly()),
  );
  drawn.setAttribute("preserveAspectRatio", "xMidYMid slice");
  return drawn;
}
