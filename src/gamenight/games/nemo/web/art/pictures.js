// The how-to-play and the prompts, put together from the table's own art.

import { group, put, tilt } from "/web/board/drawing.js";
import { bubble, home, minnow } from "./ocean.js";
import { dot, INK, line, rect } from "./pen.js";
import { printedPipe, tile } from "./pipes.js";
import { cross, finger, framed, moveDie, tick, tileDie } from "./props.js";

/** @import {Children} from "/web/ui/dom.js" */
/** @import {Scene} from "../types.js" */

/** @type {(fill: string, ...art: Children) => SVGSVGElement} */
const vignette = (fill, ...art) => framed(rect(-52, -52, 104, 104, fill, { rx: 18 }), ...art);

const BRICK = "#523642";
const SEA = "#4fcbe8";

const picking = () =>
  vignette(
    BRICK,
    put(-20, -16, 0.5, tilt(-10, tile("NS"))),
    put(18, -14, 0.56, tilt(8, tile("ES"))),
    put(8, -4, 0.76, finger()),
  );

/** @param {string} shape */
const laying = (shape) =>
  vignette(
    BRICK,
    put(-7, -7, 0.74, tile(shape, { wet: true })),
    put(
      26,
      26,
      0.46,
      dot(0, 0, 48, "#1c8a4f", { stroke: "#fff", "stroke-width": 6 }),
      tick("#fff"),
    ),
  );

const removing = () =>
  vignette(BRICK, put(0, 0, 0.76, tilt(10, tile("NS"))), put(0, 0, 0.9, cross()));

const swimming = () =>
  vignette(
    "#1479c9",
    put(-10, 16, 2.1, minnow("#fff"), dot(8, -1.5, 1.7, INK)),
    line("M-6-22Q10-40 36-30M27-42l11 12-14 8", "#ffd84d", 8),
    group({}, bubble(34, 8, 6), bubble(38, 28, 4)),
  );

const starting = () =>
  vignette(BRICK, put(0, 0, 0.92, printedPipe("N", { wet: true })), put(8, -14, 0.62, finger()));

/** @param {{tile_die: string[], move_die: number[]}} almanac */
export function howTo({ tile_die, move_die }) {
  const face = ["1", "2", "1/X", "X"].find((it) => tile_die.includes(it)) ?? "0";
  const steps = move_die.includes(3) ? 3 : Math.max(...move_die);
  const removal = {
    picture: removing(),
    text: "A red cross means that you take a tile off the board: anyone’s, unless a pawn is on it.",
  };
  return [
    {
      picture: vignette(SEA, put(0, 0, 0.8, home())),
      text: "Pick a START. Swim up through the pipes to the ocean. The first one HOME wins!",
    },
    {
      picture: vignette(
        BRICK,
        put(-19, -18, 0.56, tilt(-10, tileDie(face))),
        put(19, 18, 0.56, tilt(9, moveDie(steps))),
      ),
      text: "Tap the dice. The yellow one shows how many tiles to lay. The blue one shows how far you may swim.",
    },
    {
      picture: laying("ES"),
      text: "Tap a tile or a glowing gap. Turn the tile until the water flows, then tap the tick. Tiles may cover other pipes, too.",
    },
    ...(tile_die.some((it) => it.includes("X")) ? [removal] : []),
    {
      picture: swimming(),
      text: "Follow the water: tap a glowing space to swim there, or the anchor to stay.",
    },
  ];
}

/** @param {Scene} scene */
export function promptPicture({ view }) {
  /** @type {Record<string, (() => Element) | undefined>} */
  const pictures = {
    start: starting,
    tile: picking,
    at: () => laying(view.held ?? "NS"),
    remove: removing,
    swim: swimming,
  };
  return pictures[view.step]?.() ?? null;
}
