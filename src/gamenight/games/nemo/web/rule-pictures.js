// The board, the tiles and the dice, as the owner of a box sets them.

import { times } from "/web/board/drawing.js";
import { die, row, section, stepper } from "/web/board/rule-widgets.js";
import { html } from "/web/ui/dom.js";
import { tilePicture } from "./art/pipes.js";
import { framed, moveDie, tileDie } from "./art/props.js";
import { TILES } from "./geometry.js";
import { Painter } from "./painter.js";

/** @import {RulePart, RulePictures} from "/web/board/rule-widgets.js" */

/**
 * @typedef {object} Rules
 * @property {string} board
 * @property {Record<string, number>} tiles
 * @property {number} hand
 * @property {string[]} tile_die
 * @property {number[]} move_die
 */

const TILE_FACES = ["0", "1", "2", "X", "1/X"];
const MOVE_FACES = times(21, (n) => n);

/** @type {RulePart<Rules>} */
function tilesPart({ tiles, hand }, set) {
  const counts = Object.entries(TILES).map(([tile, shape]) => {
    const count = (/** @type {number} */ it) => set({ tiles: { ...tiles, [tile]: it } });
    return stepper(`${tile} tiles`, tiles[tile], [0, 500], count, { above: tilePicture(shape) });
  });
  const total = Object.values(tiles).reduce((sum, it) => sum + it);
  const held = stepper("tiles in a hand", hand, [1, 6], (it) => set({ hand: it }));
  return [
    section(`In the box: ${total}`, "Count your tiles of each shape.", row(counts)),
    section("In a hand", "How many each player holds.", html("div.sizes", held)),
  ];
}

/** @type {RulePart<Rules>} */
function dicePart({ tile_die, move_die }, set) {
  const tileFace = (/** @type {string} */ it) => framed(tileDie(it));
  const moveFace = (/** @type {number} */ it) => framed(moveDie(it));
  return [
    section(
      "Tile die",
      "A number lays that many tiles, and an X removes one.",
      die("Tile die", tile_die, TILE_FACES, tileFace, (it) => set({ tile_die: it })),
    ),
    section(
      "Move die",
      "The most steps that a pawn may swim.",
      die("Move die", move_die, MOVE_FACES, moveFace, (it) => set({ move_die: it })),
    ),
  ];
}

/** @returns {RulePictures} */
export function rulePictures() {
  const painter = new Painter();
  /** @type {RulePart<Rules>} */
  const boardPart = ({ board }, set) => painter.draw(board, (it) => set({ board: it }));
  return {
    parts: { Board: boardPart, Tiles: tilesPart, Dice: dicePart },
    words: {
      "an S ": "a START ",
      "the S ": "the START ",
      "second H ": "second HOME ",
      "one H.": "one.",
      "a dot": "a gap",
      "[tiles]": "the box",
      tile_die: "the Tile die",
      move_die: "the Move die",
      " To play it all the same, set the option max_turns.": "",
    },
  };
}
