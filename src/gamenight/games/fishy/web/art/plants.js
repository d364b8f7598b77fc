// What grows and lies about the pond. Each stands on the origin.

import { moved, put, tilt } from "/web/board/drawing.js";
import { GOLD, line, oval, patch, shape } from "./pen.js";

// Scenery has a softer outline than the pieces, so that it stays behind them.
const LEAF = { stroke: "#27602f", "stroke-width": 1.6 };

/** @param {number} turn in degrees */
export function lilyPad(turn) {
  return tilt(
    turn,
    patch(oval(1, 2, 18), "#16708a", 0.3),
    shape("M0 0L16-6A17 17 0 1 0 16 6Z", "#62b952", LEAF),
    line("M0 0L5-12M0 0L-8-10M0 0H-13M0 0L-8 10M0 0L5 12", "#9bdc78", 1.2),
  );
}

export function lily() {
  /** @type {(fill: string, size: number, from: number) => SVGElement[]} */
  const petals = (fill, size, from) =>
    [0, 60, 120, 180, 240, 300].map((turn) => {
      const petal = shape("M0 0C-6-5-4-11 0-14C4-11 6-5 0 0Z", fill, {
        stroke: "#c2527c",
        "stroke-width": 1,
      });
      return moved(`rotate(${turn + from}) scale(${size})`, petal);
    });
  return [...petals("#ffb3cd", 1, 0), ...petals("#fff0f5", 0.72, 30), patch(oval(0, 0, 3), GOLD)];
}

export function reeds() {
  /** @type {(turn: number, height: number) => SVGElement} */
  const bulrush = (turn, height) =>
    tilt(
      turn,
      line(`M0 0V${-height - 7}`, "#27602f", 2),
      line(`M0 ${-height}v13`, "#4a2a16", 8),
      line(`M0 ${-height}v13`, "#96592c", 5),
    );
  return [
    patch(oval(0, 0, 20, 5), "#17451f", 0.25),
    shape(
      "M-7 0C-9-14-16-26-27-32C-20-21-16-11-14 0ZM7 0C10-16 17-25 28-28C21-19 16-10 14 0Z",
      "#4d9c3e",
      LEAF,
    ),
    bulrush(-13, 42),
    bulrush(3, 52),
    bulrush(18, 38),
    shape(
      "M-1 1C-1-14-5-28-12-38C-10-24-9-12-8 1ZM1 1C2-14 5-24 12-33C10-21 9-10 8 1Z",
      "#8fcd58",
      LEAF,
    ),
  ];
}

export function stones() {
  const edge = { stroke: "#55605f", "stroke-width": 1.6 };
  return [
    patch(oval(3, 7, 23, 6), "#17451f", 0.25),
    shape("M-17 6C-20-6-10-15 1-14C12-13 16-2 13 7C4 10-9 10-17 6Z", "#b4bcb6", edge),
    line("M-11-4C-9-8-4-10 1-10", "#e2e7df", 2.6),
    shape("M8 9C7 1 14-2 19 0C25 2 26 8 23 11C18 13 12 12 8 9Z", "#97a29f", edge),
  ];
}

/** @param {string} colour */
export function flowers(colour) {
  const head = () => [
    ...[0, 72, 144, 216, 288].map((turn) => tilt(turn, patch(oval(0, -4, 2.9), colour))),
    patch(oval(0, 0, 2.2), "#f2a516"),
  ];
  return [
    line("M-8 0L-10-8M2 3V-14M10 2L13-4", "#3c8236", 1.6),
    put(-10, -9, 0.9, head()),
    put(2, -16, 1.1, head()),
    put(13, -5, 0.8, head()),
  ];
}

export function bush() {
  return [
    patch(oval(2, 16, 38, 11), "#17451f", 0.25),
    shape(
      "M-30 16C-44 12-42-6-30-8C-32-24-14-30-6-22C2-36 24-30 24-16C40-16 44 4 34 10C34 22 18 24 12 20C4 26-10 25-14 20C-20 23-28 21-30 16Z",
      "#3f8c3e",
      LEAF,
    ),
    patch(
      "M-29-2C-28-22-12-24-5-16C4-30 21-24 19-10C29-12 34-4 31 1C24 7 16 1 13-1C8 8-4 7-8 1C-14 8-25 6-29-2Z",
      "#5bab48",
    ),
    line("M-20-10q4-6 9-3M2-16q5-6 10-1M-4 13q4 3 8 0M18 11q4 2 7-2", "#8fcd58", 2),
    patch(
      `${oval(-18, 9, 2.4)}${oval(4, -4, 2.4)}${oval(22, -3, 2.4)}${oval(-8, -10, 2)}`,
      "#ffe9ee",
    ),
  ];
}

export function toadstools() {
  const edge = { stroke: "#6b2a22", "stroke-width": 1.4 };
  const one = () => [
    shape("M-3-8L-4 1Q0 3 4 1L3-8Z", "#fff3da", edge),
    shape("M-11-7C-10-21 10-21 11-7C4-5-4-5-11-7Z", "#e0574a", edge),
    patch(`${oval(-4, -11, 1.8)}${oval(2, -14, 1.5)}${oval(6, -9.5, 1.4)}`, "#fff3da"),
  ];
  return [patch(oval(3, 3, 15, 4), "#17451f", 0.25), put(-3, 0, 1, one()), put(11, 4, 0.65, one())];
}

export function dragonfly() {
  const wing = { stroke: "#3b6f8c", "stroke-width": 0.9, "fill-opacity": 0.85 };
  const wings = `${oval(-10, -4, 10, 3)}${oval(10, -4, 10, 3)}${oval(-8, 2, 8, 2.6)}${oval(8, 2, 8, 2.6)}`;
  return [
    shape(wings, "#eefaff", wing),
    line("M0-6V18", "#6a3fb5", 3),
    patch(oval(0, -9, 3.4), "#6a3fb5"),
  ];
}
