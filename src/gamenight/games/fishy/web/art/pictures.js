// The how-to-play and the prompts, in pictures made of this table's components.

import { box, moved, put } from "/web/board/drawing.js";
import { angleOf } from "../geometry.js";
import { crocodileArt } from "./crocodile.js";
import { dialArt, faceArt, needleArt } from "./dice.js";
import { COLOURS, fishArt } from "./fish.js";
import { pawnArt } from "./pawns.js";
import { INK, line, patch, picture } from "./pen.js";
import { closedNetArt, dockArt, hookArt, maskArt } from "./props.js";

/** @import {Children} from "/web/ui/dom.js" */
/** @import {Components, Haul, Scene} from "../types.js" */

/** @type {(...parts: Children) => Element} */
const vignette = (...parts) =>
  picture("0 0 100 100", patch(box(0, 0, 100, 100, 18), "#82d6d8"), ...parts);

/** @type {(text: string, ...parts: Children) => {picture: Element, text: string}} */
const step = (text, ...parts) => ({ picture: vignette(...parts), text });

/** @param {Scene} scene */
export function promptPicture({ view }) {
  if (view.step === "dock") return vignette(put(50, 20, 0.76, dockArt()));
  if (view.step === "steal") {
    return vignette(put(54, 58, 0.9, closedNetArt()), put(34, 24, 0.8, maskArt()));
  }
  const towed = view.picked && view.piles[view.picked].at(-1);
  if (!towed) return vignette(put(44, 62, 0.8, fishArt("orange")), put(72, 28, 1.3, hookArt()));
  return vignette(put(50, 36, 0.74, fishArt(towed)), line("M22 80H78M66 68L79 80L66 92", INK, 8));
}

/** @param {Pick<Components, "points" | "spinner" | "die" | "steal_on"> & {fish: Haul}} almanac */
export function howTo({ fish, points, spinner, die, steal_on }) {
  const colours = COLOURS.filter((it) => fish[it]);
  const [best = "red", next = best] = [...colours].reverse();
  const heading = spinner.includes("east") ? "east" : (spinner[0] ?? "east");
  const turned = `rotate(${angleOf(heading)})`;
  const roll = [3, ...die].find((it) => die.includes(it) && it !== steal_on) ?? 3;
  const ending = "When the pond is empty, the most points win. That may be the crocodile!";
  return [
    step(
      "Take a dock, and catch the best haul. The number on a fish is its points.",
      ...colours.map((it, n) => {
        return put(n % 2 ? 73 : 27, n < 2 ? 27 : 73, 0.48, fishArt(it, points[it]));
      }),
    ),
    step(
      "On your turn, spin. The crocodile swims one square and eats every fish there.",
      put(26, 26, 0.44, dialArt(spinner), moved(turned, needleArt())),
      moved(
        heading === "east"
          ? `translate(52 68) ${turned} scale(.8)`
          : `translate(68 64) ${turned} scale(.55)`,
        crocodileArt(),
      ),
    ),
    step(
      "Then roll. Tap a fish, and tap where it goes: up to that many steps, round corners too. In a pile, only the top fish moves.",
      put(24, 24, 0.34, faceArt(roll, false)),
      put(32, 72, 0.56, fishArt(next)),
      line("M62 72H78V22", INK, 4, { "stroke-dasharray": "1 9" }),
      line("M69 26L78 15L87 26", INK, 4),
    ),
    step(
      "One more step takes a fish onto your dock, and into your net. A hook marks those in reach.",
      put(50, 50, 0.6, dockArt()),
      put(50, 75, 0.42, pawnArt("otter")),
      put(44, 28, 0.56, fishArt(best)),
      put(82, 18, 0.7, hookArt()),
    ),
    die.includes(steal_on)
      ? step(
          `Roll the mask, and you steal a fish, unseen. ${ending}`,
          put(60, 58, 0.88, closedNetArt()),
          moved("translate(25 26) rotate(-10) scale(.38)", faceArt(steal_on, true)),
        )
      : step(ending, put(50, 50, 0.88, closedNetArt())),
  ];
}
