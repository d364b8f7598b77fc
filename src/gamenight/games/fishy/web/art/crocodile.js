// The crocodile: from above for the pond, and in profile for its portrait and the cover.

import { moved, put } from "/web/board/drawing.js";
import { svg } from "/web/ui/dom.js";
import { bead, CREAM, GOLD, INK, line, oval, pair, patch, shape } from "./pen.js";

const [HIDE, DARK, PALE, GUM] = ["#4c9a3c", "#2c6b31", "#b9dc74", "#e8566a"];
const TOOTH = { "stroke-width": 1.2 };

/** Faces up. The upper jaw is `.fishy-jaw`: squashed towards the eyes, it gapes. */
export function crocodileArt() {
  const leg = () => [shape("M12-5C20-9 22-12 23-16L27-13L31-15L31-10L35-8C31 0 24 5 14 6Z", HIDE)];
  const snout = "M-17-8C-17-20-11-25-11-34C-16-42-12-52 0-52C12-52 16-42 11-34C11-25 17-20 17-8Z";
  const jaw = svg(
    "g",
    { class: "fishy-jaw" },
    pair(() => shape("M14-16L20-20L13-23ZM11-24L17-29L10-31ZM10-33L17-37L11-40Z", "#fff", TOOTH)),
    shape(snout, "#5fb046"),
    patch("M-5-18C-6-26-5-34-4-38H4C5-34 6-26 5-18Z", PALE, 0.5),
    line("M-4-23Q0-26 4-23M-4-30Q0-33 4-30", DARK, 1.6),
    pair(() => patch(oval(5, -44, 2, 2.8), INK)),
  );
  return [
    svg(
      "g",
      { class: "fishy-tail" },
      shape("M-13 24C-15 47 8 60 38 44C22 45 12 38 13 24Z", HIDE),
      line("M-2 36l3 3M5 43l4 2M15 47h4", DARK, 4),
    ),
    pair(() => [put(0, 9, 0.95, leg()), moved("translate(1 21) rotate(52) scale(.9)", leg())]),
    shape(oval(0, 14, 19, 21), HIDE),
    patch(oval(0, 16, 12, 16), DARK),
    ...[9, 17, 25].map((y) => pair(() => patch(`M1 ${y - 3}H9L5 ${y + 4}Z`, PALE))),
    shape("M-15-8C-15-26-12-34-11-43C-9-53 9-53 11-43C12-34 15-26 15-8Z", GUM),
    patch("M-6-14C-8-38 8-38 6-14Z", "#a82445"),
    pair(() =>
      shape("M13-24L6-27L12-30ZM12-32L5-35L11-38ZM10-41L4-42L7-48ZM5-50L2-44L0-51Z", "#fff", TOOTH),
    ),
    jaw,
    patch("M-16-14H16L17-6C15 6-15 6-17-6Z", "#5fb046"),
    line("M17-10C19 7-19 7-17-10", INK, 2.4),
    pair(() => [
      shape(oval(10, -9, 8.6), "#5fb046"),
      shape(oval(10, -10, 6), GOLD, { "stroke-width": 1.4 }),
      patch(oval(9.4, -11, 1.9, 4.2), INK),
      patch(oval(12, -12.5, 1.3), "#fff"),
      shape(oval(10, -10, 6), HIDE, { class: "fishy-eyelid", "stroke-width": 1.4, opacity: 0 }),
    ]),
  ];
}

/** The head in profile, facing left, within 48 of the origin. */
export function grinArt() {
  return [
    shape("M24-17L33-21L34-11L43-11L39-2L47 3L38 9Z", DARK),
    patch("M-36 6L20 0L22 16L-32 22Z", "#a82445"),
    shape("M-31 22l2-8l5 7ZM-19 21l3-8l4 7ZM-7 19l3-7l4 6Z", "#fff", TOOTH),
    shape(
      "M-37 4l4 9l4-9ZM-26 5l4 8l4-8ZM-15 5l4 8l4-8ZM-4 5l4 7l4-8ZM7 4l4 6l3-8Z",
      "#fff",
      TOOTH,
    ),
    shape(oval(2, -20, 9, 10), HIDE),
    shape(
      "M22 2C4 7-22 6-38 5C-47 3-46-10-40-13C-36-19-28-17-27-11C-16-9-6-11 0-16C14-24 34-18 39 0C42 14 38 26 30 34C16 36 6 33-2 30C-14 31-28 31-34 28C-38 25-36 21-32 21C-12 21 12 18 22 2Z",
      "#5fb046",
    ),
    patch("M-33 26C-8 28 14 24 34 16C35 24 32 29 29 33C16 35 6 32-2 29C-14 30-27 30-33 26Z", PALE),
    line("M18-1Q23-1 26 4", INK, 2.2),
    patch(oval(-35, -10, 2.4, 1.8), INK),
    patch(`${oval(-18, -3, 1.8)}${oval(-10, -5, 1.4)}${oval(31, 2, 2)}${oval(31, 10, 1.4)}`, DARK),
    shape(oval(15, -19, 11, 12), "#5fb046"),
    shape(oval(14, -18, 7.4, 8), CREAM, { "stroke-width": 1.6 }),
    ...bead(11.5, -16, 4),
    shape("M6-19C6-29 22-29 22-21Z", DARK, { "stroke-width": 1.6 }),
  ];
}
