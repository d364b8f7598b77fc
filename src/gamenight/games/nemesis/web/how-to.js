// How to play, in a minute.

import { html } from "/web/ui/dom.js";
import { glyph } from "./art/glyphs.js";
import { mark } from "./pieces.js";

/** @import {Almanac} from "./types.js" */

export function howTo() {
  /** @type {[Element, string][]} */
  const steps = [
    [
      mark("objective"),
      "To win, meet your objective and get away alive: in an escape pod, or asleep on a ship that reaches Earth.",
    ],
    [
      mark("hand"),
      "Take two actions a round, until you pass. Most cost cards from your hand, which refills each turn.",
    ],
    [
      glyph("action", "move"),
      "Tap a room to go there, or to fight what is in it. Tap a card or an item to use it. Anything else explains itself.",
    ],
    [
      mark("noise"),
      "Entering an empty room makes noise in a corridor. Noise on top of noise brings an intruder.",
    ],
    [
      mark("combat"),
      "Intruders attack at once if you hold few cards, and again after every turn. Running is often wiser than shooting.",
    ],
    [mark("time"), "When time runs out the ship jumps, and everyone who is still awake dies."],
  ];
  return steps.map(([picture, text]) => ({
    picture: html("span.lesson-picture", picture),
    text,
  }));
}

/** @param {Almanac} almanac */
export function differences(almanac) {
  return almanac.differences.map(({ pack, name, lines }) => ({
    key: `nemesis:${pack}`,
    title: `What is different: ${name}`,
    lines,
  }));
}
