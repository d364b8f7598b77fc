// The spinner and the faces of the die.

import { box, lettering, put, tilt } from "/web/board/drawing.js";
import { angleOf, weightsOf } from "../geometry.js";
import { CREAM, GOLD, INK, line, oval, patch, shape } from "./pen.js";
import { maskArt } from "./props.js";

/**
 * Each slice is as wide as its heading is likely, and lies that way, so that the needle points
 * where the crocodile goes. What is left between slices is never spun.
 * @param {string[]} spinner
 */
export function dialArt(spinner) {
  const weights = weightsOf(spinner);
  const most = Math.max(...weights.values());
  const widest = spinner.some((it) => angleOf(it) % 90) ? 22.5 : 45;
  /** @type {(degrees: number, radius: number) => [number, number]} */
  const point = (degrees, radius) => {
    const radians = (degrees * Math.PI) / 180;
    return [radius * Math.sin(radians), -radius * Math.cos(radians)];
  };
  const wedges = [...weights].flatMap(([heading, weight]) => {
    const [angle, half] = [angleOf(heading), (widest * weight) / most];
    const wedge = `M0 0L${point(angle - half, 42)}A42 42 0 0 1 ${point(angle + half, 42)}Z`;
    const fill = (angle / widest) % 4 ? "#bfe9e4" : CREAM;
    const initials = heading.replace(/(.)(?:orth|outh|ast|est)/g, "$1").toUpperCase();
    return [
      shape(wedge, fill, { "stroke-width": 1.2 }),
      // A thin slice has no room for its letters.
      ...(half < 15 ? [patch(oval(...point(angle, 33), 8), fill)] : []),
      lettering(...point(angle, 33), initials.length > 1 ? 9 : 14, INK, initials),
    ];
  });
  return [
    shape(oval(0, 0, 48), "#3f8c3e"),
    patch(oval(0, 0, 42), "#27602f"),
    ...wedges,
    line(oval(0, 0, 42)),
  ];
}

export function needleArt() {
  return [
    shape("M0-26L11-9L4-11L4 12L9 22L0 18L-9 22L-4 12L-4-11L-11-9Z", "#e0382f", {
      "stroke-width": 2,
    }),
    shape(oval(0, 0, 4.6), GOLD, { "stroke-width": 1.8 }),
  ];
}

// Pips by their place on a three-by-three grid.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number} face
 * @param {boolean} steals
 */
export function faceArt(face, steals) {
  const side = shape(box(-48, -48, 96, 96, 14), steals ? "#7a3fc4" : CREAM, { "stroke-width": 4 });
  if (steals) {
    return [side, tilt(-6, put(0, -14, 1.1, maskArt())), lettering(0, 25, 32, GOLD, face)];
  }
  const pips = [...(PIPS[face] ?? "")].map(Number);
  const spots = pips.map((n) => oval(((n % 3) - 1) * 24, (Math.floor(n / 3) - 1) * 24, 9));
  return [side, pips.length ? patch(spots.join(""), INK) : lettering(0, 0, 56, INK, face)];
}
