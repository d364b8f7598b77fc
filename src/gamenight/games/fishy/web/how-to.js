// The game in five pictures.

import { crocodileArt } from "./art/crocodile.js";
import { dialArt, faceArt, needleArt } from "./art/dice.js";
import { fishArt } from "./art/fish.js";
import { at, INK, line, moved, patch, picture, slab } from "./art/ink.js";
import { pawnArt } from "./art/pawns.js";
import { closedNetArt, dockArt, hookArt } from "./art/props.js";

/** @import {Parts} from "./art/ink.js" */

/** @type {(text: string, ...parts: Parts) => {picture: Element, text: string}} */
const step = (text, ...parts) => ({
  picture: picture("0 0 100 100", patch(slab(0, 0, 100, 100, 18), "#82d6d8"), ...parts),
  text,
});

export function howTo() {
  return [
    step(
      "Take a dock, and catch the best haul. The number on a fish is its points.",
      at(27, 27, 0.48, fishArt("blue", 1)),
      at(73, 27, 0.48, fishArt("yellow", 2)),
      at(27, 73, 0.48, fishArt("orange", 3)),
      at(73, 73, 0.48, fishArt("red", 5)),
    ),
    step(
      "On your turn, spin. The crocodile swims one square and eats every fish there.",
      at(
        26,
        26,
        0.44,
        dialArt(["north", "east", "south", "west"]),
        moved("rotate(90)", needleArt()),
      ),
      moved("translate(52 68) rotate(90) scale(.8)", crocodileArt()),
    ),
    step(
      "Then roll. Tap a fish, and tap where it goes: up to that many steps, round corners too. In a pile, only the top fish moves.",
      at(24, 24, 0.34, faceArt(3, false)),
      at(32, 72, 0.56, fishArt("orange")),
      line("M62 72H78V22", INK, 4, { "stroke-dasharray": "1 9" }),
      line("M69 26L78 15L87 26", INK, 4),
    ),
    step(
      "One more step takes a fish onto your dock, and into your net. A hook marks those in reach.",
      at(50, 50, 0.6, dockArt()),
      at(50, 75, 0.42, pawnArt("otter")),
      at(44, 28, 0.56, fishArt("red")),
      at(82, 18, 0.7, hookArt()),
    ),
    step(
      "Roll the mask, and you steal a fish, unseen. When the pond is empty, the most points win. That may be the crocodile!",
      at(60, 58, 0.88, closedNetArt()),
      moved("translate(25 26) rotate(-10) scale(.38)", faceArt(6, true)),
    ),
  ];
}
